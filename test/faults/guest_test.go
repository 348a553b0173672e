package faults

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// TestGuestSchedules puts the faults between the binary and the workload cluster that it cleans. A fault
// may cost the clean-up, but never the account: what is left is in the record, or under a gap.
func TestGuestSchedules(t *testing.T) {
	t.Parallel()
	RunSeeds(t, 1, 10, func(t *testing.T, seed uint64) {
		const address = "192.0.2.1"
		// Clean-up acts on a whole cluster, so no two schedules can share one.
		guest, err := fixture.StartGuest(t.Context())
		fixture.Must(t, err)
		t.Cleanup(guest.Stop)
		balancer := guest.Create(t, fixture.Object{
			Kind: kinds.Service, Namespace: "default", Name: "web", Finalizers: []string{kinds.LoadBalancerFinalizer},
			Spec:   fixture.M{"type": "LoadBalancer", "allocateLoadBalancerNodePorts": false, "ports": []fixture.M{{"port": 80}}},
			Status: fixture.M{"loadBalancer": fixture.M{"ingress": []fixture.M{{"ip": address}}}},
		})
		plain := guest.Create(t, fixture.Object{Kind: kinds.Service, Namespace: "default", Name: "inner", Spec: fixture.M{"ports": []fixture.M{{"port": 80}}}})
		front := faultproxy.Kubernetes(t, guest.Config)
		behind := &fixture.Env{ControlPlane: &controlplane.ControlPlane{Client: guest.Client, Kubeconfig: front.Kubeconfig}}
		tr := trial(t, busy, busy.Plain(t, fixture.Spec{Guest: behind}))

		schedule := faultproxy.NewSchedule(seed)
		front.Set(faultproxy.Rules{Before: schedule.Next, PageSize: int(seed % 3)})
		front.Check = func(r *faultproxy.Request) {
			err := fixture.Try(func(t fixture.T) {
				if r.Method == http.MethodDelete && r.Resource == "services" && !strings.Contains(tr.Referee.Record(t), address) {
					t.Fatalf("the record does not name it")
				}
			})
			if err != nil {
				tr.Referee.Breach(fmt.Errorf("%s: %w", r, err))
			}
		}
		ctx, stop := context.WithCancel(t.Context())
		released := make(chan struct{})
		go func() {
			defer close(released)
			releaseWhenDeleted(ctx, guest, balancer)
		}()
		defer func() {
			stop()
			<-released
		}()

		// A run that a fault has ended must be one that the same command resumes.
		tr.Command = []string{"destroy", "cluster.cluster.x-k8s.io/" + tr.Target.Name, "-n", tr.Namespace, "--yes", "--destroy-cloud-resources"}
		t.Logf("%s\nfaults: %v", tr.run(converging), front.Injected())
		if len(front.Injected()) == 0 {
			t.Fatal("the schedule injected no fault into a request to the workload cluster")
		}
		front.Set(faultproxy.Rules{})
		tr.Converge()

		status := tr.Record().Get("status")
		entry := status.Get(fmt.Sprintf(`resources.#(id%%"*%s*")`, address))
		accounted := (entry.Exists() && entry.Get("state").Str != "Absent") || strings.Contains(status.Get("gaps").Raw, "workload cluster")
		if guest.Find(t, balancer) != nil && (!accounted || status.Get(`conditions.#(type=="Clean").status`).Str == "True") {
			t.Errorf("the load balancer is left, and the record does not say so: %s", status)
		}
		if standin.Deleting(guest.Get(t, plain)) {
			t.Error("a Service without a load balancer was deleted")
		}
	}, "cleanup")
}

// releaseWhenDeleted plays the cloud's controller for one Service.
func releaseWhenDeleted(ctx context.Context, guest *fixture.Env, service fixture.Ref) {
	for ctx.Err() == nil {
		_ = fixture.Try(func(t fixture.T) {
			if o := guest.Find(t, service); o != nil && standin.Deleting(o) {
				guest.RemoveFinalizer(t, service, kinds.LoadBalancerFinalizer)
			}
		})
		time.Sleep(200 * time.Millisecond)
	}
}
