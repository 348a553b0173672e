package plan

import (
	"slices"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
)

// proofPause spaces the tries to prove an account. It is short, since the proof goes with the cluster.
const proofPause = time.Minute

// ProveAccount asks which account a cluster is in, where its objects name none.
type ProveAccount struct {
	question
	Site     *v1alpha1.Site
	Recorded []v1alpha1.RecordedResource
}

// proveAccount asks until the record names the account.
func proveAccount(t *turn) bool {
	r := t.ledger.Record()
	where := r.Spec.Site
	if where == nil || where.Account != "" || !slices.Contains(t.request.Clouds, where.Provider) || !t.reached(t.nextProof) {
		return false
	}
	t.nextProof = t.in.Now.Add(proofPause)
	return t.ask(ProveAccount{Site: where, Recorded: r.Status.Resources})
}

// proveAccountAtLast asks once more, with all that the record has come to name.
func proveAccountAtLast(t *turn) bool {
	t.nextProof = time.Time{}
	return proveAccount(t)
}

// Answer stores the account, which may be empty. What the cloud could not call absent without it is asked about again.
func (ProveAccount) Answer(s *State, account string, now time.Time) {
	s.ledger.KnowAccount(account)
	if account != "" && !s.cloud.next.IsZero() {
		s.cloud.next = now
	}
}
