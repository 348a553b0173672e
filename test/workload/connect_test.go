package workload_test

import (
	"bytes"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/workload"
	"github.com/teardown/teardown/internal/workload/remote"
	"github.com/teardown/teardown/test/kinds"
)

func (w *world) tryConnect() error {
	_, err := remote.Connect(w.t.Context(), w.access, w.target)
	return err
}

func TestConnectWithoutASecretOrAnAnswer(t *testing.T) {
	t.Parallel()
	w := plain(t)
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	w.mgmt.must(err)
	defer silent.Close()
	address := silent.Addr().String()
	w.secret(w.namespace+"/larch-kubeconfig", "value",
		bytes.ReplaceAll(w.read(tenant.Kubeconfig), []byte(tenant.Config.Host), []byte("https://"+address)))
	w.access.Timeout = 300 * time.Millisecond
	err = w.tryConnect()
	wantError[*workload.UnreachableError](t, err, "no answer in time")
	if strings.Contains(err.Error(), address) {
		t.Errorf("the error quotes the Secret: %v", err)
	}

	w.mgmt.delete(kinds.Secret, w.namespace+"/larch-kubeconfig")
	wantError[*workload.UnreachableError](t, w.tryConnect(), "found no Secret")
}

func TestASecretMayNotRunAProgram(t *testing.T) {
	t.Parallel()
	w := plain(t)
	marker := filepath.Join(t.TempDir(), "ran")
	w.secret(w.namespace+"/larch-kubeconfig", "value", w.mgmt.json("current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], "+
		"clusters: [{name: c, cluster: {insecure-skip-tls-verify: true, server: '"+tenant.Config.Host+"'}}], "+
		"users: [{name: u, user: {exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: touch, args: ['"+marker+"']}}}]"))
	wantError[*workload.RefusedError](t, w.tryConnect(), "sets exec")
	if _, err := os.Stat(marker); err == nil {
		t.Error("the program ran")
	}
}

func TestTheSharedSecretMustBeThisClusters(t *testing.T) {
	t.Parallel()
	w := hosted(t)
	w.mgmt.delete(kinds.Secret, w.namespace+"/larch-admin-kubeconfig")
	shared := w.controlPlane + "/admin-kubeconfig"
	w.secret(shared, "kubeconfig", w.read(tenant.Kubeconfig))
	ownedBy := func(name string) {
		w.mgmt.patch(kinds.Secret, shared, "metadata: {ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, uid: u, name: "+name+"}]}")
	}
	ownedBy("neighbour")
	wantError[*workload.UnreachableError](t, w.tryConnect(), "not owned")
	ownedBy("larch")
	if w.connect().IsManagement() {
		t.Error("the workload cluster was taken for the management cluster")
	}
}

// This test and the next judge by all of the workload cluster's Nodes, so they do not run in parallel.
func TestAFileMustMatchTheTarget(t *testing.T) {
	w := plain(t)
	w.access.KubeconfigFile = tenant.Kubeconfig
	w.connect() // by its CA

	w.access.KubeconfigFile = management.Kubeconfig
	wantError[*workload.RefusedError](t, w.tryConnect(), "neither its CA nor")
	w.reach(management.Kubeconfig)
	wantError[*workload.RefusedError](t, w.tryConnect(), "the management cluster has the same CA")

	w.mgmt.delete(kinds.Secret, w.namespace+"/larch-kubeconfig")
	w.access.KubeconfigFile = tenant.Kubeconfig
	w.machine("m", "")
	wantError[*workload.RefusedError](t, w.tryConnect(), "neither its CA nor")
	w.node("stranger", "True")
	wantError[*workload.RefusedError](t, w.tryConnect(), "none belongs to the cluster's Machines")
	w.node("m", "True")
	w.connect() // by its Nodes

	w.access.KubeconfigFile = filepath.Join(t.TempDir(), "missing")
	wantError[*workload.RefusedError](t, w.tryConnect(), "no such file")
}

func TestSignsOfLivingElsewhere(t *testing.T) {
	w := hosted(t)
	sign := func() v1alpha1.Elsewhere { return w.connect().Elsewhere(t.Context(), time.Now()).Elsewhere }
	server := w.controlPlane + "/kube-apiserver"
	same(t, v1alpha1.ElsewhereRestored, sign())
	w.mgmt.create(kinds.Deployment, server, deployment)
	same(t, v1alpha1.ElsewhereRestored, sign())
	w.mgmt.setStatus(kinds.Deployment, server, "{readyReplicas: 1, availableReplicas: 1}")
	same(t, "", sign())

	w.mgmt.delete(kinds.Deployment, server)
	w.access.Management = w.kube(w.user(management, []string{"get", "list"}, "secrets", "namespaces", "pods").Config)
	same(t, "", sign())
}
