package statement_test

import (
	"slices"
	"testing"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/statement"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestTone(t *testing.T) {
	condition := func(fields string) string { return "conditions: [{" + fields + "}]" }
	for status, want := range map[string]statement.Tone{
		condition("type: Ready, status: 'True', message: fine"):                                           statement.Healthy,
		condition("type: Ready, status: 'False'"):                                                         statement.Healthy,
		condition("type: Ready, status: 'False', reason: Deleting"):                                       statement.Routine,
		condition("type: Ready, status: 'False', reason: Deleting, message: failed to delete"):            statement.Failing,
		condition("type: Ready, status: 'False', reason: WaitingForPeer"):                                 statement.Unhealthy,
		condition("type: Ready, status: 'False', reason: UninstallFailed"):                                statement.Failing,
		condition("type: Ready, status: 'False', reason: Odd, severity: Error"):                           statement.Failing,
		condition("type: Removed, status: Unknown, message: waiting for the machines"):                    statement.Unhealthy,
		condition("type: Hibernating, status: Unknown, reason: Initialized"):                              statement.Healthy,
		condition("type: Reachable, status: Unknown, reason: Initialized"):                                statement.Healthy,
		condition("type: DeprovisionLaunchError, status: 'True', reason: AuthenticationFailed"):           statement.Failing,
		condition("type: DeprovisionLaunchError, status: 'False', reason: NoError, message: ok"):          statement.Healthy,
		condition("type: DeletionIsBlocked, status: 'True'"):                                              statement.Failing,
		condition("type: DeletionIsBlocked, status: 'False', message: it can be deleted"):                 statement.Healthy,
		condition("type: Degraded, status: 'False', reason: AsExpected"):                                  statement.Healthy,
		condition("type: NoErrors, status: 'True'"):                                                       statement.Healthy,
		condition("type: FailoverReady, status: 'True'"):                                                  statement.Healthy,
		condition("type: Paused, status: 'False', reason: NotPaused"):                                     statement.Healthy,
		condition("type: Progressing, status: 'False', reason: Done"):                                     statement.Healthy,
		condition("type: Reconciling, status: 'True', message: cannot reach the server"):                  statement.Failing,
		condition("type: Deleting, status: 'True', message: waiting for two parts"):                       statement.Routine,
		condition("type: VMRunning, status: 'False', reason: Stopped"):                                    statement.Unhealthy,
		condition("type: FailureDomainsReady, status: 'True', reason: FailureDomainsReady"):               statement.Healthy,
		condition("type: ConflictsResolved, status: 'True'"):                                              statement.Healthy,
		condition("type: NodesNotReady, status: 'True'"):                                                  statement.Failing,
		condition("type: Suspended, status: 'True'"):                                                      statement.Routine,
		condition("type: Finalizing, status: 'False', reason: BucketNotEmpty, message: it holds objects"): statement.Routine,
		condition("type: Deleting, status: 'False', reason: NotDeleting"):                                 statement.Healthy,
		"parents: [{" + condition("type: Accepted, status: 'False', message: failed to delete") + "}]":    statement.Failing,
		"parents: [{" + condition("type: Accepted, status: 'True'") + "}]":                                statement.Healthy,
		"message: all is well":                                  statement.Routine,
		"message: could not remove the record":                  statement.Failing,
		"lastError: boom":                                       statement.Failing,
		"lastError: ''":                                         statement.Healthy,
		"error: {message: boom}":                                statement.Failing,
		"errors: [boom]":                                        statement.Failing,
		"lastErrors: [{description: the task failed}]":          statement.Failing,
		"phase: DeleteFailed":                                   statement.Failing,
		"phase: Running":                                        statement.Healthy,
		"history: [{message: the upgrade failed}]":              statement.Healthy,
		"atProvider: {description: alerts on failed log-ins}":   statement.Healthy,
		"owner: the team for failed payments":                   statement.Healthy,
		"summary: {message: finished with no errors, count: 3}": statement.Healthy,
	} {
		got := statement.Healthy
		if all := statement.Of(graphtest.Objects(t, "Box.acme.test n/box {status: {"+status+"}}")[0]); len(all) > 0 {
			got = all[0].Tone
		}
		if got != want {
			t.Errorf("%s: the tone is %d, want %d", status, got, want)
		}
	}
}

func TestOnlyWhatIsQuotedCountsAsRead(t *testing.T) {
	o := graphtest.Objects(t, "Box.acme.test n/box {status: {lastErrors: [{description: it failed}], outputs: {state: private}}}")[0]
	trace := snapshot.NewTrace(snapshot.New(snapshot.API{}, []*snapshot.List{snapshot.NewList(snapshot.Query{Kind: o.Kind}, []*snapshot.Object{o})}))
	traced, _ := trace.Snapshot().List(o.Kind, "")
	statement.Of(traced[0])
	if read := trace.Fields(o.ID()); !slices.Contains(read, "status.lastErrors.description") || slices.Contains(read, "status") {
		t.Errorf("read %v", read)
	}
}
