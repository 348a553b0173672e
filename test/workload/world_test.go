package workload_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// world is one cluster named larch. All worlds share the two servers.
type world struct {
	t         *testing.T
	mgmt, in  site
	namespace string
	// controlPlane holds the Cluster API objects.
	controlPlane string
	target       workload.Target
	access       remote.Access
	// nodes are the names of this world's Nodes, which no other world may use.
	nodes []string
}

var (
	serial atomic.Int32
	// cleaning makes the tests of clean-up take turns, because that acts on a whole cluster.
	cleaning sync.Mutex
	admin    = sync.OnceValues(func() (*kube.Client, error) { return kube.Connect(context.Background(), management.Config, 0) })
)

const (
	loadBalancer = "spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{port: 80}]}"
	claimSpec    = "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}"
	containers   = "containers: [{name: c, image: none}]"
	deployment   = "spec: {replicas: 2, selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {" + containers + "}}}, " +
		"status: {replicas: 2}"
)

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{t: t, mgmt: site{t, management}, in: site{t, tenant}, namespace: fmt.Sprint("world-", serial.Add(1))}
	var err error
	w.access.Management, err = admin()
	w.access.Patience = 100 * time.Millisecond
	w.mgmt.must(err)
	return w
}

// alone waits until no other test cleans, and empties the workload cluster of what clean-up acts on.
func (w *world) alone() *world {
	w.t.Helper()
	cleaning.Lock()
	w.t.Cleanup(cleaning.Unlock)
	w.in.empty("", webhook, binding, policy, volume, kinds.Deployment, registry, ingress, snapshotContent)
	w.in.empty("app", pod, kinds.Service, kinds.Claim, volumeSnapshot, workload.IngressKind, gateway)
	w.in.empty("openshift-ingress", pod)
	eventually(w.t, "the last test's blocker is lifted", func() bool { return w.in.admits(kinds.Service, "default/probe", loadBalancer) })
	return w
}

// plain makes a Cluster API cluster that no controller acts on.
func plain(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	w.addCluster(w.namespace)
	w.secret(w.namespace+"/larch-kubeconfig", "value", w.read(tenant.Kubeconfig))
	return w
}

func hosted(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	w.target.Hosted = w.mgmt.create(kinds.HostedCluster, w.namespace+"/larch", "spec: {infraID: larch}")
	w.addCluster(w.namespace + "-larch")
	w.mgmt.create(kinds.HostedControlPlane, w.controlPlane+"/larch", "spec: {}")
	w.secret(w.namespace+"/larch-admin-kubeconfig", "kubeconfig", w.read(tenant.Kubeconfig))
	return w
}

func (w *world) addCluster(namespace string) {
	w.controlPlane = namespace
	board.SetDead(namespace, true, standin.ClusterAPI)
	w.target.Cluster = w.mgmt.create(kinds.Cluster, namespace+"/larch", "spec: {paused: false}")
}

func (w *world) read(path string) []byte {
	w.t.Helper()
	data, err := os.ReadFile(path)
	w.mgmt.must(err)
	return data
}

func (w *world) secret(name, key string, data []byte) {
	w.t.Helper()
	if w.mgmt.get(kinds.Secret, name) != nil {
		w.mgmt.delete(kinds.Secret, name)
	}
	w.mgmt.create(kinds.Secret, name, "metadata: {labels: {cluster.x-k8s.io/cluster-name: larch}}, data: {%s: '%s'}",
		key, base64.StdEncoding.EncodeToString(data))
}

// reach points a plain cluster's Secret at another kubeconfig.
func (w *world) reach(path string) { w.secret(w.namespace+"/larch-kubeconfig", "value", w.read(path)) }

func (w *world) kube(config *rest.Config) *kube.Client {
	w.t.Helper()
	c, err := kube.Connect(w.t.Context(), config, 0)
	w.mgmt.must(err)
	return c
}

func (w *world) connect() *remote.Client {
	w.t.Helper()
	c, err := remote.Connect(w.t.Context(), w.access, w.target)
	w.mgmt.must(err)
	return c
}

func (w *world) user(on *controlplane.ControlPlane, verbs []string, resources ...string) controlplane.Identity {
	w.t.Helper()
	rule := rbacv1.PolicyRule{APIGroups: []string{"*"}, Verbs: verbs, Resources: resources}
	user, err := on.User(w.t.Context(), fmt.Sprint("user-", serial.Add(1)), rule)
	w.mgmt.must(err)
	return user
}

// service makes a LoadBalancer Service that goes only when a test releases it.
func (w *world) service(name string) {
	w.t.Helper()
	w.in.create(kinds.Service, "app/"+name, "metadata: {finalizers: [%s]}, %s, status: {loadBalancer: {ingress: [{hostname: %s.lb.example.com}]}}",
		kinds.LoadBalancerFinalizer, loadBalancer, name)
}

// disk makes a volume, its claim and a running Pod, all of one name.
func (w *world) disk(name, reclaim string) {
	w.t.Helper()
	w.in.create(volume, name, "spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, persistentVolumeReclaimPolicy: %s, "+
		"claimRef: {namespace: app, name: %s}, csi: {driver: ebs.csi.aws.com, volumeHandle: vol-%[2]s}}, status: {phase: Bound}", reclaim, name)
	w.in.create(kinds.Claim, "app/"+name, "spec: {%s, volumeName: %s}", claimSpec, name)
	w.in.create(pod, "app/"+name, "spec: {%s, nodeName: node, volumes: [{name: v, persistentVolumeClaim: {claimName: %s}}]}", containers, name)
}
