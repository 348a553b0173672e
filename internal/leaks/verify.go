package leaks

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/claims"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/judge"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/removal"
	"github.com/teardown/teardown/internal/upstream"
)

// Verify asks the cloud about a record's resources and searches it by the
// cluster's tags. It returns the record as it then is, unsaved, and what could not be searched.
func (s Sweeper) Verify(ctx context.Context, r *record.Record, named *claims.Claims) (verified *record.Record, gaps []string) {
	book := record.Open(r.DeepCopy(), false)
	book.Checked(s.Clouds.Inspect(ctx, r.Spec.Site, book.Unproven()), s.Now())

	where, kind := r.Spec.Site, r.Spec.Target.GroupKind()
	wholeClusterGone := r.Status.State == v1alpha1.StateGone && (kind == upstream.HostedCluster || kind == upstream.Cluster)
	if wholeClusterGone && where != nil && s.Clouds[where.Provider] != nil {
		if why := s.search(ctx, book, named); why != "" {
			gaps = append(gaps, fmt.Sprintf("%s: not searched by tags: %s", r.Spec.Target, why))
		}
	}
	book.SettleInfrastructure(s.Now())
	if !book.Unsaved() {
		return r, gaps
	}
	return record.Merge(nil, book.Stamp(s.Now())), gaps
}

// search enters what bears a deleted cluster's tags, or says why it could not.
func (s Sweeper) search(ctx context.Context, book *record.Ledger, named *claims.Claims) (whyNot string) {
	r := book.Record()
	where := *r.Spec.Site
	terms := removal.Recorded{Own: r, Others: s.Others}.Terms(where.Provider)
	switch {
	case terms.Elsewhere != "":
		return "it " + judge.Sign(terms.Elsewhere)
	case named.Unread(where.Provider) != nil:
		return "another cluster may bear them now: " + named.Unread(where.Provider).Error()
	case named.Namesake(&where) != nil:
		return "another cluster bears them now"
	}
	scope := cloud.Scope{Site: where, Neighbours: named.Sites()}
	found, err := removal.Search(ctx, s.Clouds[where.Provider], scope, terms.Wishes, supplied(r))
	book.EnterTagged(found, s.Now())
	if err != nil {
		return err.Error()
	}
	book.Condition(metav1.Condition{Type: v1alpha1.ConditionSearchedByTags, Status: metav1.ConditionTrue, Reason: "Searched"}, s.Now())
	return ""
}

// supplied returns a test for infrastructure that the deletion was not meant to remove, although it bears the cluster's tag.
func supplied(r *record.Record) func(cloud.Resource) bool {
	if meta.FindStatusCondition(r.Status.Conditions, v1alpha1.ConditionInfrastructureDestroyed) != nil {
		return func(cloud.Resource) bool { return false }
	}
	// What a provider made and then named in its spec is in the record already.
	driver, inSpec := cloud.Lookup(r.Spec.Site.Provider), map[string]bool{}
	for _, id := range driver.Named(*r.Spec.Site) {
		for _, named := range append(driver.Holders(id), id) {
			inSpec[driver.Key(named)] = true
		}
	}
	return func(found cloud.Resource) bool {
		return (r.Spec.Site.Hosted && found.Beforehand) || slices.ContainsFunc(found.Names(), func(name string) bool { return inSpec[name] })
	}
}
