package workload_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

const (
	destroyed = v1alpha1.ReasonCloudResourcesDestroyed
	remaining = v1alpha1.ReasonRemainingCloudResources
	skipped   = v1alpha1.ReasonCleanupSkipped
	timedOut  = v1alpha1.ReasonCleanupTimedOut
	hold      = "hypershift.openshift.io/debug-deployments"
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// furnish gives the guest one of everything, each beside a twin that must stay.
func (w *world) furnish() {
	w.service("web")
	w.in.create(kinds.Service, "app/internal", "spec: {ports: [{port: 80}]}")
	w.disk("data", "Delete")
	w.disk("kept", "Retain")
	w.in.create(pod, "app/stateless", "spec: {%s, nodeName: node}", containers)
	w.in.create(registry, "cluster", "spec: {managementState: Managed}, status: {storage: {managementState: Managed, s3: {bucket: images}}}")
	w.in.create(ingress, "openshift-ingress-operator/default", "metadata: {finalizers: [example.com/ingress]}")
	w.in.create(pod, "openshift-ingress/router", "spec: {%s, nodeName: node, terminationGracePeriodSeconds: 3600}", containers)
	w.in.create(volumeSnapshot, "app/nightly", "spec: {}, status: {boundVolumeSnapshotContentName: nightly}")
	w.in.create(snapshotContent, "nightly", "spec: {driver: ebs.csi.aws.com, deletionPolicy: Delete}, status: {snapshotHandle: snap-nightly}")
	w.in.create(volumeSnapshot, "app/yearly", "spec: {}, status: {boundVolumeSnapshotContentName: yearly}")
	w.in.create(snapshotContent, "yearly", "spec: {driver: ebs.csi.aws.com, deletionPolicy: Retain}, status: {snapshotHandle: snap-yearly}")
}

// operate stands in for the guest's cloud controller, CSI driver and operators.
func (w *world) operate() {
	in := w.in
	if in.state(kinds.Service, "app/web") == "deleting" {
		in.release(kinds.Service, "app/web")
	}
	if in.state(kinds.Claim, "app/data") == "gone" && in.state(volume, "data") == "live" {
		in.setStatus(volume, "data", "{phase: Released}")
		in.delete(volume, "data")
	}
	if in.state(volumeSnapshot, "app/nightly") == "gone" && in.state(snapshotContent, "nightly") == "live" {
		in.delete(snapshotContent, "nightly")
	}
	if in.get(registry, "cluster").Text("spec.managementState") == "Removed" {
		in.setStatus(registry, "cluster", "{storage: null}")
	}
	if in.state(ingress, "openshift-ingress-operator/default") == "deleting" {
		switch in.state(pod, "openshift-ingress/router") {
		case "live":
			in.delete(pod, "openshift-ingress/router")
		case "gone":
			in.release(ingress, "openshift-ingress-operator/default")
		}
	}
}

func TestCleanupRemovesEverythingThatItShould(t *testing.T) {
	w := hosted(t)
	w.furnish()
	w.in.create(policy, "deny-removed-managementstate", "spec: {validations: [{expression: \"object.spec.managementState != 'Removed'\"}], "+
		"matchConstraints: {resourceRules: [{apiGroups: [%s], apiVersions: [v1], resources: [configs], operations: [UPDATE]}]}}", registry.Group)
	w.in.create(binding, "deny-removed-managementstate-binding", "spec: {policyName: deny-removed-managementstate, validationActions: [Deny]}")
	eventually(t, "the registry is guarded", func() bool {
		removed := client.RawPatch(types.MergePatchType, w.in.json("spec: {managementState: Removed}"))
		return w.in.Client.Patch(t.Context(), named(registry, "cluster"), removed, client.DryRunAll) != nil
	})

	r := w.record()
	reading, err := r.client.Read(t.Context(), v1alpha1.ProviderAWS, workload.Inventory{})
	w.in.must(err)
	before := reading.Inventory
	same(t, []string{
		"Bucket images Unknown", "LoadBalancer web.lb.example.com Unknown", "Volume vol-data Unknown", "Volume vol-kept Retained",
		"Snapshot snap-nightly Unknown", "Snapshot snap-yearly Retained",
	}, resources(before))

	r.always = w.operate
	r.onSave = func(s workload.State) error {
		if r.saves == 0 {
			same(t, before, s.Inventory)
			w.in.want("live", kinds.Service, "app/web")
			w.in.want("gone", webhook, remote.BlockerName)
		}
		return nil
	}
	r.ends(destroyed)
	r.lastLine("workload cluster clean-up finished")
	same(t, []string{
		"Bucket images Absent", "LoadBalancer web.lb.example.com Absent", "Volume vol-data Absent", "Volume vol-kept Retained",
		"Snapshot snap-nightly Absent", "Snapshot snap-yearly Retained",
	}, resources(r.state.Inventory))
	w.in.want("gone", pod, "app/data", "openshift-ingress/router")
	w.in.want("gone", ingress, "openshift-ingress-operator/default")
	w.in.want("live", pod, "app/stateless")
	w.in.want("live", kinds.Service, "app/internal")
	w.in.want("live", volume, "kept")
	w.in.want("live", snapshotContent, "yearly")
	w.in.want("live", volumeSnapshot, "app/yearly")
	w.in.want("live", kinds.Claim, "app/kept")
	w.in.want("live", pod, "app/kept")
	w.mgmt.want("live", kinds.HostedCluster, w.namespace+"/larch")
}

func TestWhatOthersRemoveIsLeftToThem(t *testing.T) {
	w := plain(t)
	w.in.create(registry, "cluster", "spec: {managementState: Managed}, status: {storage: {managementState: Unmanaged, s3: {bucket: mine}}}")
	w.in.create(ingress, "openshift-ingress-operator/default", "metadata: {finalizers: [example.com/ingress]}")
	w.in.create(kinds.Service, "openshift-ingress/router", "metadata: {labels: {ingresscontroller.operator.openshift.io/owning-ingresscontroller: default}}, %s", loadBalancer)
	r := w.record()
	r.whenRemaining(func() {
		r.onLine = nil
		w.in.want("live", kinds.Service, "openshift-ingress/router")
		w.in.release(ingress, "openshift-ingress-operator/default")
	})
	r.ends(destroyed)
	w.in.want("gone", kinds.Service, "openshift-ingress/router")
	same(t, "Managed", w.in.get(registry, "cluster").Text("spec.managementState"))
}

func TestTheOperatorStopsFirstAndRestoreUndoesIt(t *testing.T) {
	for _, name := range []string{"hosted", "standalone"} {
		t.Run(name, func(t *testing.T) {
			w := hosted(t)
			on, cvo := w.mgmt, w.controlPlane+"/cluster-version-operator"
			if name == "standalone" {
				w = plain(t)
				on, cvo = w.in, "openshift-cluster-version/cluster-version-operator"
			} else {
				w.mgmt.patch(kinds.HostedCluster, w.namespace+"/larch", "metadata: {annotations: {"+hold+": other}}")
			}
			holds := func(hc, hcp string) {
				if name == "hosted" {
					same(t, hc, w.mgmt.get(kinds.HostedCluster, w.namespace+"/larch").Annotations[hold])
					same(t, hcp, w.mgmt.get(kinds.HostedControlPlane, w.controlPlane+"/larch").Annotations[hold])
				}
			}
			on.create(kinds.Deployment, cvo, deployment)
			w.service("web")
			r := w.record()
			r.onLine = func(line string) {
				switch {
				case strings.Contains(line, "has not stopped"):
					same(t, 0, on.get(kinds.Deployment, cvo).Field("spec.replicas").Int())
					w.in.want("live", kinds.Service, "app/web")
					on.setStatus(kinds.Deployment, cvo, "{replicas: 0}")
				case strings.Contains(line, "Remaining resources"):
					w.in.release(kinds.Service, "app/web")
				}
			}
			r.ends(destroyed)
			same(t, true, meta.IsStatusConditionTrue(r.state.Conditions, v1alpha1.ConditionCVOScaledDown))
			holds("other,cluster-version-operator", "cluster-version-operator")

			eventually(t, "load balancers are blocked", func() bool { return !w.in.admits(kinds.Service, "app/new", loadBalancer) })
			same(t, []bool{false, false, false, true, true}, []bool{
				w.in.admits(kinds.Claim, "app/new", "spec: {"+claimSpec+"}"),
				w.in.admits(ingress, "app/new", "spec: {}"),
				w.in.admits(volumeSnapshot, "app/new", "spec: {}"),
				w.in.admits(kinds.Service, "app/new", "spec: {ports: [{port: 80}]}"),
				w.in.admits(pod, "kube-system/csi-controller", "spec: {"+containers+"}"),
			})

			w.in.must(r.client.Restore(t.Context()))
			same(t, 2, on.get(kinds.Deployment, cvo).Field("spec.replicas").Int())
			holds("other", "")
			eventually(t, "load balancers are allowed", func() bool { return w.in.admits(kinds.Service, "app/new", loadBalancer) })
		})
	}
}

func TestANeighboursOperatorKeepsRunning(t *testing.T) {
	w := hosted(t)
	cvo := w.controlPlane + "/cluster-version-operator"
	w.mgmt.create(kinds.Deployment, cvo, "metadata: {ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: fir, uid: u}]}, "+deployment)
	w.record().ends(destroyed)
	same(t, 2, w.mgmt.get(kinds.Deployment, cvo).Field("spec.replicas").Int())
}

func TestCleanupRefuses(t *testing.T) {
	all, read := []string{"*"}, []string{"get", "list"}
	for text, arrange := range map[string]func(*world){
		"is paused": func(w *world) { w.mgmt.patch(kinds.Cluster, w.namespace+"/larch", "spec: {paused: true}") },
		"has moved": func(w *world) {
			w.mgmt.patch(kinds.Cluster, w.namespace+"/larch", "metadata: {annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}}")
		},
		"is gone": func(w *world) {
			w.mgmt.delete(kinds.Cluster, w.namespace+"/larch")
			w.mgmt.create(kinds.Cluster, w.namespace+"/larch", "spec: {paused: false}")
		},
		"the management cluster itself": func(w *world) { w.reach(management.Kubeconfig) },
		"cannot be sure":                func(w *world) { w.access.Management = w.kube(w.user(management, all, "secrets", "clusters").Config) },
		"would fail":                    func(w *world) { w.access.Management = w.kube(w.user(management, read, "*").Config) },
	} {
		t.Run(text, func(t *testing.T) {
			w := plain(t)
			w.service("web")
			arrange(w)
			r := w.record()
			wantError[*workload.RefusedError](t, r.run(), text)
			same(t, 0, r.saves)
			w.in.want("live", kinds.Service, "app/web")
			w.in.want("gone", webhook, remote.BlockerName)
			w.mgmt.want("gone", webhook, remote.BlockerName)
		})
	}
}

func TestNothingGoesUnrecorded(t *testing.T) {
	w := plain(t)
	w.service("web")
	r, full := w.record(), errors.New("disk full")
	r.onSave = func(workload.State) error { return full }
	same(t, true, errors.Is(r.run(), full))
	w.in.want("live", kinds.Service, "app/web")
	w.in.want("gone", webhook, remote.BlockerName)

	// A Service that appears after the first reading must reach the record too.
	r.onSave = func(s workload.State) error {
		if r.saves == 0 {
			w.service("late")
		}
		if len(s.Inventory.Resources) > 1 {
			return full
		}
		return nil
	}
	same(t, true, errors.Is(r.run(), full))
	w.in.want("live", kinds.Service, "app/late")
}

func TestANamesakeIsNotDeletedInAnothersPlace(t *testing.T) {
	w := plain(t)
	w.service("web")
	r := w.record()
	r.whenRemaining(func() { r.stop() })
	r.onSave = func(s workload.State) error {
		switch {
		case r.saves == 0:
			// This forces a save between the next reading and its deletes.
			w.service("late")
		case len(s.Inventory.Resources) == 2 && len(s.Conditions) == 0:
			w.in.release(kinds.Service, "app/web")
			w.in.delete(kinds.Service, "app/web")
			w.in.create(kinds.Service, "app/web", "spec: {ports: [{port: 80}]}")
		}
		return nil
	}
	if r.run() == nil {
		t.Fatal("an interrupted run returned no error")
	}
	w.in.want("live", kinds.Service, "app/web")
	w.in.want("deleting", kinds.Service, "app/late")
}

func TestClaimsStayWhileVolumesCannotBeRead(t *testing.T) {
	w := plain(t)
	w.disk("data", "Delete")
	w.reach(w.user(tenant, []string{"*"}, "namespaces", "services", "pods", "persistentvolumeclaims", "deployments", "configs",
		"ingresscontrollers", "volumesnapshots", "volumesnapshotcontents", "validatingwebhookconfigurations").Kubeconfig)
	r := w.record()
	r.ends(skipped, "listing PersistentVolumes", "forbidden")
	same(t, 1, len(r.state.Inventory.Gaps))
	w.in.want("live", kinds.Claim, "app/data")
	w.in.want("live", pod, "app/data")
}
