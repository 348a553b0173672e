package controller_test

import (
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin"
)

func (r *release) reserved(policy fixture.Ref) (clusters []types.UID) {
	for _, reservation := range convert[v1alpha1.TeardownPolicy](r.T, r.env.Get(r, policy)).Status.Reservations {
		clusters = append(clusters, reservation.Cluster)
	}
	return clusters
}

// beforeReserving puts a proxy in front of the release's controllers, which calls hook before each write of a cluster's reservation.
func (r *release) beforeReserving(hook func(*faultproxy.Request) faultproxy.Fault) {
	proxy := faultproxy.Kubernetes(r, r.account.Config)
	proxy.Set(faultproxy.Rules{Before: func(request *faultproxy.Request) faultproxy.Fault {
		if request.Method == http.MethodPut && request.Resource == "teardownpolicies" && gjson.GetBytes(request.Body, "status.reservations").Exists() {
			return hook(request)
		}
		return faultproxy.None
	}})
	r.account.Kubeconfig = proxy.Kubeconfig
}

func TestShardsThatSeeTheSameLastPlaceDoNotBothGetIt(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	policy := r.policy("mode: Enforce, maxClustersPerHour: 1")
	// Neither write goes on until both shards have seen that there is room.
	var arrivals atomic.Int64
	both := make(chan struct{})
	r.beforeReserving(func(request *faultproxy.Request) faultproxy.Fault {
		if arrivals.Add(1) == 2 {
			close(both)
		}
		select {
		case <-both:
		case <-request.Abandoned:
		}
		return faultproxy.None
	})
	var clusters []*fixture.Cluster
	for _, half := range []string{"a", "b"} {
		clusters = append(clusters, r.stuck(fixture.Spec{Labels: map[string]string{"half": half}}))
		r.start("--leader-elect=false", "--shard-selector", "shard="+r.name+",half="+half)
	}

	fixture.WaitUntil(t, "a place is taken", func() bool { return len(r.reserved(policy)) > 0 })
	if r.reserved(policy)[0] != clusters[0].Target.UID {
		slices.Reverse(clusters)
	}
	env.WaitGone(t, clusters[0].InfraMachines...)
	r.await(clusters[1], "Held=True/BudgetExhausted")
	r.assertHeld(clusters[1])
	if got := r.reserved(policy); len(got) != 1 {
		t.Errorf("the places are %v", got)
	}
}

func TestNothingChangesUntilEveryPlaceIsReserved(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing)
	first, second := r.policy("mode: Enforce, maxClustersPerHour: 1"), r.policy("mode: Enforce, maxClustersPerHour: 1")
	rival := sync.OnceFunc(func() {
		place := fixture.M{"cluster": "rival", "until": metav1.NewTime(time.Now().Add(time.Hour)).ToUnstructured()}
		err := fixture.Try(func(t fixture.T) {
			env.EditStatus(t, second, func(o *standin.Object) { standin.Set(o, []any{place}, "status", "reservations") })
		})
		if err != nil {
			t.Error(err)
		}
	})
	var healed atomic.Bool
	r.beforeReserving(func(request *faultproxy.Request) faultproxy.Fault {
		if !healed.Load() {
			return faultproxy.ServerError
		}
		if request.Name == second.Name {
			rival()
		}
		return faultproxy.None
	})
	c := r.stuck(fixture.Spec{})
	r.start()
	r.await(c, "Held=True/Unconfirmed")
	r.assertHeld(c)

	// The first place is taken, and given back when a rival gets the second.
	healed.Store(true)
	r.await(c, "Held=True/BudgetExhausted")
	r.assertHeld(c)
	if got := r.reserved(first); len(got) != 0 {
		t.Errorf("the first policy keeps places for %v", got)
	}

	r.set(second, int64(2), "spec", "maxClustersPerHour")
	env.WaitGone(t, c.InfraMachines...)
	for _, policy := range []fixture.Ref{first, second} {
		if got := r.reserved(policy); !slices.Contains(got, c.Target.UID) {
			t.Errorf("%s has places for %v, and none for the cluster", policy, got)
		}
	}
}
