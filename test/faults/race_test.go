package faults

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

// replace puts a live namesake, with the same finalizers and no owner, in an object's place.
func replace(t fixture.T, ref fixture.Ref) fixture.Ref {
	old := still.Get(t, ref)
	still.Delete(t, ref)
	for _, finalizer := range old.GetFinalizers() {
		still.RemoveFinalizer(t, ref, finalizer)
	}
	spec, _ := old.Object["spec"].(fixture.M)
	return still.Create(t, fixture.Object{Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name, Finalizers: old.GetFinalizers(), Spec: spec})
}

func TestNamesakeIsNotReleased(t *testing.T) {
	t.Parallel()
	tr := onGrounds(t)
	judged := tr.InfraMachines[1]
	namesake := make(chan *fixture.Memory, 1)
	tr.Proxy.Set(ahead(t, func(r *faultproxy.Request) bool { return r.IsWrite() && r.Name == judged.Name }, func(t fixture.T) {
		namesake <- still.Remember(t, replace(t, judged))
	}))
	tr.User.Run(tr.Command...).Expect(3)
	still.AssertGone(t, tr.InfraMachines[2])
	(<-namesake).AssertUntouched(t)
}

func TestNamesakeIsNotDeleted(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, still.Hosted(t, fixture.Spec{Machines: 1, Static: true}))
	untouched := make(chan *fixture.Memory, 1)
	tr.Proxy.Set(ahead(t, request(http.MethodDelete, "hostedclusters", ""), func(t fixture.T) {
		untouched <- still.Remember(t, replace(t, tr.Target), tr.ControlPlaneNamespace, tr.CAPICluster, tr.NodePool)
	}))
	tr.User.Run(append(tr.Args("destroy", Force...), "-o", "json")...).Expect(3, `"Recreated"`)
	(<-untouched).AssertUntouched(t)
}

// A namespace is emptied by name, so its UID guards nothing unless it is checked.
func TestNamesakeNamespaceIsNotEmptied(t *testing.T) {
	t.Parallel()
	name := still.Name("reused")
	namespace := still.Create(t, fixture.Object{Kind: kinds.Namespace, Name: name})
	still.Delete(t, namespace)
	proxy := faultproxy.Kubernetes(t, still.Config)
	untouched := make(chan *fixture.Memory, 1)
	var recorded atomic.Bool
	emptying := func(r *faultproxy.Request) bool {
		if r.IsRecord() && r.IsWrite() {
			recorded.Store(true)
		}
		return recorded.Load() && r.URL.Path == "/apis"
	}
	proxy.Set(ahead(t, emptying, func(ft fixture.T) {
		namespaces := still.Clientset.CoreV1().Namespaces()
		old, err := namespaces.Get(t.Context(), name, metav1.GetOptions{})
		fixture.Must(ft, err)
		old.Spec.Finalizers = nil
		_, err = namespaces.Finalize(t.Context(), old, metav1.UpdateOptions{})
		fixture.Must(ft, err)
		if still.Find(ft, namespace) != nil {
			still.Delete(ft, namespace)
		}
		untouched <- still.Remember(ft,
			still.Create(ft, fixture.Object{Kind: kinds.Namespace, Name: name}),
			still.Create(ft, fixture.Object{Kind: kinds.ConfigMap, Namespace: name, Name: "new-tenant"}))
	}))
	t.Log(product.New(t, proxy.Kubeconfig).Run(append([]string{"finish", "namespace/" + name, "--yes"}, Force...)...))
	select {
	case memory := <-untouched:
		memory.AssertUntouched(t)
	default:
		t.Fatal("the namespace was never replaced")
	}
}

func TestFinalizersChangeBetweenReadAndWrite(t *testing.T) {
	t.Parallel()
	t.Run("one ahead in the list goes", func(t *testing.T) {
		t.Parallel()
		tr := trial(t, still, stuck(t, still, fixture.Spec{Customize: func(o *fixture.Object) {
			if o.Kind == kinds.Azure.Machine() {
				o.Finalizers = []string{"example.com/first", providerFinalizer, foreign}
			}
		}}))
		tr.Referee.MayRelease = onlyProvider
		tr.Proxy.Set(ahead(t, request(http.MethodPatch, "azuremachines", ""), func(t fixture.T) {
			still.RemoveFinalizer(t, tr.InfraMachines[0], "example.com/first")
		}))
		tr.User.Run(tr.Args("finish", "--failed-after", "0s", "--grace-period", "0")...).Expect(3)
		if got := still.Get(t, tr.InfraMachines[0]).GetFinalizers(); !slices.Equal(got, []string{foreign}) {
			t.Errorf("finalizers = %v, want only %s", got, foreign)
		}
	})
	t.Run("one is added before the hold", func(t *testing.T) {
		t.Parallel()
		tr := withInfra(t)
		tr.Proxy.Set(ahead(t, request(http.MethodPatch, "hostedclusters", kinds.DestroyFinalizer), func(t fixture.T) {
			still.AddFinalizer(t, tr.Target, foreign)
		}))
		tr.User.Run(tr.Args("destroy", "--grace-period", "0", "--infra", "--azure-creds", tr.cloud.CredentialsFile)...).Expect(3)
		still.AssertHeld(t, foreign, tr.Target)
		still.AssertHeld(t, kinds.DestroyFinalizer, tr.Target)
	})
	t.Run("a plain child gains one before its delete", func(t *testing.T) {
		t.Parallel()
		tr := forced(t, still)
		child := fixture.Ref{Kind: kinds.Secret, Namespace: tr.Namespace, Name: tr.Name + "-pull-secret"}
		tr.Proxy.Set(ahead(t, func(r *faultproxy.Request) bool { return r.IsWrite() && r.Name == child.Name }, func(t fixture.T) {
			still.AddFinalizer(t, child, foreign)
		}))
		tr.User.Run(tr.Command...).Expect(0)
		still.AssertGone(t, child)
		tr.Verify()
	})
	// A delete that names a propagation policy strips this one.
	t.Run("orphan is added before the delete", func(t *testing.T) {
		t.Parallel()
		tr := trial(t, still, still.Hosted(t, fixture.Spec{Static: true}))
		tr.Proxy.Set(ahead(t, request(http.MethodDelete, "hostedclusters", ""), func(t fixture.T) {
			still.AddFinalizer(t, tr.Target, metav1.FinalizerOrphanDependents)
		}))
		tr.User.Run(tr.Args("destroy", "--grace-period", "0")...).Expect(3)
		still.AssertHeld(t, metav1.FinalizerOrphanDependents, tr.Target)
	})
}

func TestControllersComeBack(t *testing.T) {
	t.Parallel()
	tr := trial(t, busy, stuck(t, busy, fixture.Spec{}))
	tr.Proxy.Set(ahead(t, request(http.MethodPatch, "azuremachines", ""), func(t fixture.T) {
		tr.SetProvider(provider.Behaviour{})
		tr.Revive(t)
		busy.WaitGone(t, tr.InfraMachines...)
	}))
	tr.User.Run(tr.Args("finish", "--force", "--grace-period", "0", "--settle", "3s")...).Expect(0)
	tr.AssertFinished()
}

func TestTwoRunsOnOneTarget(t *testing.T) {
	t.Parallel()
	tr := forced(t, still)
	// Neither run releases anything until both have come to the same machine.
	var both sync.WaitGroup
	both.Add(2)
	turns := make(chan struct{}, 2)
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.Resource == "azuremachines" && r.IsWrite() && r.Name == tr.InfraMachines[0].Name {
			select {
			case turns <- struct{}{}:
				both.Done()
				both.Wait()
			default:
			}
		}
		return faultproxy.None
	}})
	first, second := tr.User.Start(tr.Command...), tr.User.Start(tr.Command...)
	first.Wait().Expect(0)
	second.Wait().Expect(0)
	tr.Verify()
}

// Only the server's Date can be moved here, so the objects' timestamps are moved to fit it.
func TestClockThatDiffersByAnHour(t *testing.T) {
	t.Parallel()
	t.Run("ahead of the server: a new failure is not old", func(t *testing.T) {
		t.Parallel()
		tr := trial(t, still, stuck(t, still, fixture.Spec{}))
		tr.Age(t, time.Hour)
		tr.Proxy.Set(faultproxy.Rules{ClockShift: -time.Hour})
		tr.User.Run(tr.Args("finish", "--failed-after", "30m", "--grace-period", "0")...).Expect(3)
		still.AssertHeld(t, providerFinalizer, tr.InfraMachines...)
	})
	t.Run("behind the server: an old failure is not new", func(t *testing.T) {
		t.Parallel()
		tr := trial(t, still, stuck(t, still, fixture.Spec{}))
		tr.Proxy.Set(faultproxy.Rules{ClockShift: time.Hour})
		tr.User.Run(tr.Args("finish", "--failed-after", "30m", "--grace-period", "0")...).Expect(3)
		still.AssertGone(t, tr.InfraMachines...)
	})
}

// Each kind that could hold a child is made unreadable in turn.
func TestForceStopsAtWhatItCannotRead(t *testing.T) {
	t.Parallel()
	for _, resource := range []string{"namespaces", "services", "deployments", "machines"} {
		t.Run(resource, func(t *testing.T) {
			t.Parallel()
			tr := forced(t, still)
			tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
				if r.Resource == resource && !r.IsWrite() {
					return faultproxy.Forbidden
				}
				return faultproxy.None
			}})
			if result := tr.User.Run(tr.Command...); result.Code == 0 || !strings.Contains(result.Stdout+result.Stderr, "forbidden") {
				t.Errorf("want a failure that names the cause\n%s", result)
			}
			still.Get(t, tr.Target)
			tr.Converge()
		})
	}
}

func TestAFailureThatALaterRunMendsIsNotKept(t *testing.T) {
	t.Parallel()
	tr := forced(t, still)
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.Resource == "machines" && r.IsWrite() {
			return faultproxy.Forbidden
		}
		return faultproxy.None
	}})
	tr.User.Run(append(slices.Clip(tr.Command), "-o", "json")...).Expect(3, `"failures"`, "release Machine ")
	tr.Converge()
	if failures := tr.Record().Get("status.failures"); failures.Exists() {
		t.Errorf("the record keeps %s", failures)
	}
}

func TestGatewayNotFoundIsNotGone(t *testing.T) {
	t.Parallel()
	tr := onGrounds(t)
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.Resource == "azuremachines" && r.IsWrite() {
			return faultproxy.Misrouted
		}
		return faultproxy.None
	}})
	if result := tr.User.Run(tr.Command...).Expect(1); strings.Contains(result.Stderr, "released 3") {
		t.Errorf("it claims releases that were never made\n%s", result)
	}
	tr.Converge()
}

func TestWaitingCostsNoLists(t *testing.T) {
	t.Parallel()
	tr := trial(t, still, stuck(t, still, fixture.Spec{}))
	var first sync.Once
	tr.Proxy.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) (fault faultproxy.Fault) {
		if r.Watch && r.Resource == "azuremachines" {
			first.Do(func() { fault = faultproxy.DroppedWatch })
		}
		return fault
	}})
	lists := func() int {
		return len(slices.DeleteFunc(tr.Proxy.Requests(), func(r *faultproxy.Request) bool { return !r.IsList() || r.Resource != "azuremachines" }))
	}
	run := tr.User.Start(tr.Args("finish", "--grounds", "TimedOut", "--orphan-after", "30m", "--grace-period", "1h")...)
	run.WaitFor("recording in")
	before := lists()
	still.Edit(t, tr.InfraMachines[0], func(o *standin.Object) { o.SetAnnotations(map[string]string{"example.com/touched": "yes"}) })
	time.Sleep(4 * time.Second) // longer than any pause between retries
	tr.Age(t, 40*time.Minute)
	still.WaitGone(t, tr.InfraMachines...)
	if after := lists(); after > before+1 { // a slow watch may cost one, after the releases
		t.Errorf("the machines were listed %d more times while it waited", after-before)
	}
	for _, r := range tr.Proxy.Requests() {
		if r.IsWrite() && !r.IsRecord() {
			return
		}
		if r.IsList() && r.Resource == "azuremachines" {
			if before--; before < 0 {
				t.Fatal("the change was found by a list, not by the watch")
			}
		}
	}
}
