package workload_test

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/kinds"
)

const debugged = "hypershift.openshift.io/debug-deployments"

func TestTheOperatorStopsFirstAndRestoreUndoesIt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"hosted", "standalone"} {
		t.Run(name, func(t *testing.T) {
			w := hosted(t)
			on, cvo := w.mgmt, w.controlPlane+"/cluster-version-operator"
			if name == "standalone" {
				w = plain(t)
				on, cvo = w.in, "openshift-cluster-version/cluster-version-operator"
			} else {
				w.mgmt.patch(kinds.HostedCluster, w.namespace+"/larch", "metadata: {annotations: {"+debugged+": other}}")
			}
			exempts := func(hc, hcp string) {
				if name == "hosted" {
					same(t, hc, w.mgmt.get(kinds.HostedCluster, w.namespace+"/larch").Annotations[debugged])
					same(t, hcp, w.mgmt.get(kinds.HostedControlPlane, w.controlPlane+"/larch").Annotations[debugged])
				}
			}
			w.alone()
			on.create(kinds.Deployment, cvo, "metadata: {annotations: {%s: '{}'}}, %s", corev1.LastAppliedConfigAnnotation, deployment)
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
			exempts("other,cluster-version-operator", "cluster-version-operator")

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
			exempts("other", "")
			restored := named(kinds.Deployment, cvo)
			on.must(on.Client.Get(t.Context(), client.ObjectKeyFromObject(restored), restored))
			same(t, map[string]string{corev1.LastAppliedConfigAnnotation: "{}"}, restored.GetAnnotations())
			eventually(t, "load balancers are allowed", func() bool { return w.in.admits(kinds.Service, "app/new", loadBalancer) })
		})
	}
}

func TestANeighboursOperatorKeepsRunning(t *testing.T) {
	t.Parallel()
	w := hosted(t).alone()
	cvo := w.controlPlane + "/cluster-version-operator"
	w.mgmt.create(kinds.Deployment, cvo, deployment+
		", metadata: {ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: fir, uid: u}]}")
	w.record().ends(destroyed)
	same(t, 2, w.mgmt.get(kinds.Deployment, cvo).Field("spec.replicas").Int())
}
