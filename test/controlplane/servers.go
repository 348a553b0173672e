package controlplane

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.uber.org/zap"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/test/checkout"
)

func (cp *ControlPlane) startEtcd(ctx context.Context) (string, error) {
	name := "etcd"
	if cp.options.NewEtcd {
		name = "etcd-new"
	}
	program, err := checkout.Tool(ctx, name)
	if err != nil {
		return "", err
	}
	ports, err := FreePorts(2)
	if err != nil {
		return "", err
	}
	address := fmt.Sprintf("127.0.0.1:%d", ports[0])
	url, peer := "http://"+address, fmt.Sprintf("http://127.0.0.1:%d", ports[1])
	p, err := cp.run(program,
		"--data-dir="+filepath.Join(cp.Dir, "etcd"),
		"--listen-client-urls="+url, "--advertise-client-urls="+url,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer,
		"--quota-backend-bytes=8000000000", "--unsafe-no-fsync")
	if err != nil {
		return "", err
	}
	if cp.etcd, err = clientv3.New(clientv3.Config{Endpoints: []string{address}, Logger: zap.NewNop()}); err != nil {
		return "", err
	}
	return url, p.await(ctx, func(ctx context.Context) error {
		_, err := cp.etcd.Get(ctx, "ready")
		return err
	})
}

func (cp *ControlPlane) startAPIServer(ctx context.Context, etcdURL string) error {
	program, err := checkout.Tool(ctx, "kube-apiserver")
	if err != nil {
		return err
	}
	ports, err := FreePorts(1)
	if err != nil {
		return err
	}
	a := cp.authority
	args := []string{
		"--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", fmt.Sprintf("--secure-port=%d", ports[0]),
		"--etcd-servers=" + etcdURL,
		// Backdate edits stored objects.
		"--storage-media-type=application/json",
		"--tls-cert-file=" + a.servingFile, "--tls-private-key-file=" + a.keyFile, "--client-ca-file=" + a.caFile,
		"--service-account-key-file=" + a.keyFile, "--service-account-signing-key-file=" + a.keyFile,
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-cluster-ip-range=10.96.0.0/16", "--endpoint-reconciler-type=none",
		"--authorization-mode=RBAC", "--disable-admission-plugins=ServiceAccount",
	}
	if cp.options.Audit {
		policy := filepath.Join(cp.Dir, "audit-policy.yaml")
		if err := os.WriteFile(policy, []byte(auditPolicy), 0o600); err != nil {
			return err
		}
		args = append(args, "--audit-policy-file="+policy, "--audit-log-path="+cp.auditLog(), "--audit-log-maxsize=100000")
	}
	p, err := cp.run(program, append(args, cp.options.APIServerFlags...)...)
	if err != nil {
		return err
	}

	cp.Config = &rest.Config{Host: fmt.Sprintf("https://127.0.0.1:%d", ports[0]), TLSClientConfig: rest.TLSClientConfig{CAData: a.caPEM}}
	admin, err := cp.Admin("admin")
	if err != nil {
		return err
	}
	cp.Config, cp.Kubeconfig = admin.Config, admin.Kubeconfig
	if cp.Clientset, err = kubernetes.NewForConfig(cp.Config); err != nil {
		return err
	}
	cp.apiServer = p
	return p.await(ctx, cp.ready)
}

func (cp *ControlPlane) ready(ctx context.Context) error {
	if err := cp.Clientset.CoreV1().RESTClient().Get().AbsPath("/readyz").Do(ctx).Error(); err != nil {
		return err
	}
	return cp.Clientset.CoreV1().RESTClient().Get().AbsPath("/api/v1/namespaces/default").Do(ctx).Error()
}

func (cp *ControlPlane) startControllerManager(ctx context.Context) error {
	program, err := checkout.Tool(ctx, "kube-controller-manager")
	if err != nil {
		return err
	}
	identity, err := cp.Admin("system:kube-controller-manager")
	if err != nil {
		return err
	}
	p, err := cp.run(program,
		"--kubeconfig="+identity.Kubeconfig, "--leader-elect=false", "--secure-port=0",
		"--controllers=namespace,garbagecollector,pvc-protection,pv-protection",
		"--kube-api-qps=1000", "--kube-api-burst=2000")
	if err != nil {
		return err
	}
	// It has no port to probe. Work queues up until it is ready, so it is
	// enough to know that it accepted its flags.
	select {
	case <-p.exited:
		return p.failure()
	case <-time.After(500 * time.Millisecond):
		return nil
	}
}

// These lie below the ports that a kernel hands out, so no other listener or connection takes one before it is used.
const firstPort, portCount = 10000, 22000

var (
	portOffset = rand.IntN(portCount)
	portsTried atomic.Int64
)

// FreePorts returns n loopback ports that were free a moment ago, and never the same one twice.
func FreePorts(n int) ([]int, error) {
	var ports []int
	for len(ports) < n {
		tried := int(portsTried.Add(1))
		if tried > portCount {
			return nil, errors.New("find a free port: all have been tried")
		}
		port := firstPort + (portOffset+tried)%portCount
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil && listener.Close() == nil {
			ports = append(ports, port)
		}
	}
	return ports, nil
}
