package remote

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// management reads the target's objects in the management cluster, always afresh. Secrets aside it only lists,
// which is all that the controller's role allows.
type management struct {
	*kube.Client
	target workload.Target
}

func (m management) list(ctx context.Context, q snapshot.Query) ([]*snapshot.Object, error) {
	listing, err := m.List(ctx, q)
	if err != nil {
		return nil, failed(err, "listing", q)
	}
	return listing.Objects, nil
}

// find returns nil for an object that does not exist.
func (m management) find(ctx context.Context, kind schema.GroupKind, namespace, name string) (*snapshot.Object, error) {
	if name == "" {
		return nil, nil
	}
	objects, err := m.list(ctx, snapshot.Query{Kind: kind, Namespace: namespace, Name: name})
	return lo.FirstOrEmpty(objects), err
}

// namesake returns what bears an object's name now, which may be the object itself. o may be nil.
func (m management) namesake(ctx context.Context, o *snapshot.Object) (*snapshot.Object, error) {
	if o == nil {
		return nil, nil
	}
	return m.find(ctx, o.Kind, o.Namespace, o.Name)
}

func (m management) cluster(ctx context.Context) (*snapshot.Object, error) {
	name := m.target.ClusterName()
	return m.find(ctx, upstream.Cluster, name.Namespace, name.Name)
}

func (m management) fleet(ctx context.Context) (*workload.Fleet, error) {
	cluster := m.target.ClusterName()
	// The lists have no selector: a Machine that lost its label still claims its Node.
	machines, err := m.list(ctx, snapshot.Query{Kind: upstream.Machine, Namespace: cluster.Namespace})
	if err != nil {
		return nil, err
	}
	// A kind that is not served lists as empty, which would make an orphan of every Node.
	if _, served := m.API().Resources[upstream.Machine]; !served {
		return nil, fmt.Errorf("listing Machines: %w", kube.ErrNotServed)
	}
	pools, err := m.list(ctx, snapshot.Query{Kind: upstream.MachinePool, Namespace: cluster.Namespace})
	if err != nil {
		return nil, err
	}
	return workload.NewFleet(cluster, append(machines, pools...)), nil
}

func (m management) kubeconfig(ctx context.Context, at upstream.KubeconfigSecret) (*rest.Config, error) {
	var secret *corev1.Secret
	err := kube.Retry(ctx, func() (err error) {
		secret, err = m.Secret(ctx, at.Namespace, at.Name)
		return err
	})
	if err != nil {
		return nil, err
	}
	owns := func(owner metav1.OwnerReference) bool { return owner.Name == at.Owner }
	if at.Owner != "" && !slices.ContainsFunc(secret.OwnerReferences, owns) {
		return nil, errors.New("not owned by this cluster's HostedControlPlane")
	}
	return parseUntrusted(secret.Data[at.Key])
}
