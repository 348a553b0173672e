package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/samber/lo"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

const fieldManager = "teardown"

// server is the workload cluster's API server. It is no kube.Client, which would discover every API first, wait
// over a minute for each try, and quote the address in errors. The methods here return classified errors.
type server struct {
	kubernetes.Interface
	dynamic dynamic.Interface
	retrier *retrier
}

func newServer(config *rest.Config, access Access) (*server, error) {
	config = rest.CopyConfig(config)
	config.Timeout, config.UserAgent, config.QPS, config.Burst = 0, fieldManager, 100, 200
	// A warning would reach the terminal unescaped.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	s := &server{retrier: &retrier{
		timeout: cmp.Or(access.Timeout, workload.DefaultTimeout),
		outage:  workload.Outage{Patience: cmp.Or(access.Patience, workload.Patience), Alive: access.Needed},
	}}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		s.retrier.next = next
		return s.retrier
	})
	shared, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	if s.Interface, err = kubernetes.NewForConfigAndClient(config, shared); err != nil {
		return nil, err
	}
	s.dynamic, err = dynamic.NewForConfigAndClient(config, shared)
	return s, err
}

// id is the UID of kube-system.
func (s *server) id(ctx context.Context) (types.UID, error) {
	namespace, err := s.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
	if err != nil {
		return "", classify(err)
	}
	return namespace.UID, nil
}

// resource guesses the plural, which goes wrong only for Gateway among the kinds that this package uses.
func (s *server) resource(kind schema.GroupVersionKind, namespace string) dynamic.ResourceInterface {
	plural, _ := meta.UnsafeGuessKindToResource(kind)
	if kind.GroupKind() == workload.GatewayKind.GroupKind() {
		plural.Resource = "gateways"
	}
	return s.dynamic.Resource(plural).Namespace(namespace)
}

func (s *server) resourceOf(ref v1alpha1.Ref) dynamic.ResourceInterface {
	return s.resource(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind), ref.Namespace)
}

// get returns nil for an object that does not exist.
func (s *server) get(ctx context.Context, ref v1alpha1.Ref) (*snapshot.Object, error) {
	item, err := s.resourceOf(ref).Get(ctx, ref.Name, metav1.GetOptions{})
	if err != nil {
		return nil, client.IgnoreNotFound(classify(err))
	}
	return decode(item)
}

// list takes a kind that is not installed for one that has no objects. older are the versions to try if its own is not served.
func (s *server) list(ctx context.Context, kind schema.GroupVersionKind, into *[]*snapshot.Object, older ...string) error {
	items, err := listAll[unstructured.Unstructured](ctx, s.resource(kind, "").List, everything)
	if apierrors.IsNotFound(err) && len(older) > 0 {
		return s.list(ctx, kind.GroupKind().WithVersion(older[0]), into, older[1:]...)
	}
	if err != nil {
		return client.IgnoreNotFound(err)
	}
	*into, err = lo.MapErr(items, func(item *unstructured.Unstructured, _ int) (*snapshot.Object, error) { return decode(item) })
	return err
}

// mergePatch is a part of a JSON merge patch.
type mergePatch = map[string]any

// patch changes exactly the object that was read: the server refuses a changed UID.
func (s *server) patch(ctx context.Context, ref v1alpha1.Ref, metadata, spec mergePatch) error {
	body, err := json.Marshal(mergePatch{"metadata": lo.Assign(metadata, mergePatch{"uid": ref.UID}), "spec": spec})
	if err != nil {
		return err
	}
	_, err = s.resourceOf(ref).Patch(ctx, ref.Name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: fieldManager})
	return classify(err)
}

func decode(item *unstructured.Unstructured) (*snapshot.Object, error) {
	body, err := item.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return snapshot.Decode(string(body), item.GroupVersionKind())
}

type listFunc[L runtime.Object] = func(context.Context, metav1.ListOptions) (L, error)

// listAll follows the pages of a list of T, and returns nothing unless it read them all.
func listAll[T any, L runtime.Object](ctx context.Context, page listFunc[L], where metav1.ListOptions) ([]*T, error) {
	list, _, err := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return page(ctx, options)
	}).List(ctx, where)
	if err != nil {
		return nil, classify(err)
	}
	items, err := meta.ExtractList(list)
	return lo.Map(items, func(item runtime.Object, _ int) *T { return any(item).(*T) }), err
}

// everything is the list options that select all objects.
var everything metav1.ListOptions
