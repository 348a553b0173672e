package faults

import (
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

// guardedTrial forces a cluster that owns a Secret which the guard keeps.
func guardedTrial(t *testing.T) (tr *Trial, login fixture.Ref) {
	c := still.Hosted(t, fixture.Spec{Namespace: still.Name("team"), Static: true})
	login, _ = c.GuardedSecret(t)
	c.MarkDeleting(t)
	tr = trial(t, still, c)
	tr.Command = tr.Args("finish", Force...)
	return tr, login
}

func assertOverridden(t *testing.T, tr *Trial, name string) {
	t.Helper()
	if got := tr.Record().Get("status.overrides.#(deleted==true)#.object.name").Raw; got != `["`+name+`"]` {
		t.Errorf("the record's overrides are %s, want that of %s", got, name)
	}
}

func TestKillAfterAnOverride(t *testing.T) {
	t.Parallel()
	tr, login := guardedTrial(t)
	killAt(t, tr, tr.Proxy, request(http.MethodPatch, "secrets", "allow-delete"), true)
	tr.Converge()
	assertOverridden(t, tr, login.Name)
}

func TestAnOverrideWhoseDeleteFailsIsTakenBack(t *testing.T) {
	t.Parallel()
	tr, login := guardedTrial(t)
	before := still.Get(t, login).GetAnnotations()
	var overridden atomic.Bool
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		switch {
		case r.Name != login.Name:
		case r.Method == http.MethodPatch:
			overridden.Store(true)
		case r.Method == http.MethodDelete && overridden.Load():
			return faultproxy.Forbidden
		}
		return faultproxy.None
	}})
	tr.User.Run(tr.Command...).Expect(0, "delete "+login.String())
	if after := still.Get(t, login).GetAnnotations(); !overridden.Load() || !maps.Equal(after, before) {
		t.Errorf("overridden: %t; its annotations have become %v", overridden.Load(), after)
	}
}

func TestAPersonsWordAfterAKillStands(t *testing.T) {
	t.Parallel()
	tr, login := guardedTrial(t)
	killAt(t, tr, tr.Proxy, request(http.MethodPatch, "secrets", "allow-delete"), true)
	still.Annotate(t, login, fixture.AllowDelete, "false")
	before := still.Remember(t, login)
	tr.User.Run(tr.Command...).Expect(0, "someone else has set")
	before.AssertUntouched(t)
}

// An emptying deletes in no order, so a Secret's delete can come before that of the last object which names it.
func TestAnEmptyingOverridesTheGuard(t *testing.T) {
	t.Parallel()
	const login = "cloud-credentials"
	c := still.Hosted(t, fixture.Spec{Platform: kinds.OpenStack, Static: true, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.OpenStack.Cluster() {
			o.Finalizers, o.Spec = nil, fixture.M{"identityRef": fixture.M{"name": login}}
		}
	}})
	still.AwaitGuarded(t, fixture.Ref{Kind: kinds.Secret, Namespace: c.CAPINamespace, Name: login})
	c.MarkDeleting(t)
	tr := trial(t, still, c)
	answered := make(chan struct{})
	answer := sync.OnceFunc(func() { close(answered) })
	tr.Proxy.Set(faultproxy.Rules{
		Before: func(r *faultproxy.Request) faultproxy.Fault {
			if r.Method == http.MethodDelete && r.Resource == "openstackclusters" {
				select {
				case <-answered:
				case <-r.Abandoned:
				}
			}
			return faultproxy.None
		},
		After: func(r *faultproxy.Request, _ int) {
			if r.Method == http.MethodDelete && r.Name == login {
				answer()
			}
		},
	})
	tr.User.Run(tr.Args("finish", Force...)...).Expect(0)
	tr.AssertFinished()
	assertOverridden(t, tr, login)
}
