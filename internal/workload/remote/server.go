package remote

import (
	"context"
	"encoding/json"
	"time"

	"github.com/samber/lo"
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
)

const fieldManager = "teardown"

// server is the workload cluster's API server. It is no kube.Client, which would discover every API first, wait
// and retry for over a minute, and quote the address in errors. The methods here return classified errors.
type server struct {
	kubernetes.Interface
	dynamic dynamic.Interface
}

func newServer(config *rest.Config, timeout time.Duration) (*server, error) {
	config = rest.CopyConfig(config)
	config.Timeout, config.UserAgent, config.QPS, config.Burst = timeout, fieldManager, 100, 200
	// A warning would reach the terminal unescaped.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	typed, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	untyped, err := dynamic.NewForConfig(config)
	return &server{typed, untyped}, err
}

// id is the UID of kube-system.
func (s *server) id(ctx context.Context) (types.UID, error) {
	namespace, err := s.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
	if err != nil {
		return "", classify(err)
	}
	return namespace.UID, nil
}

// resource guesses the plural, which is regular for every kind that this package uses.
func (s *server) resource(kind schema.GroupVersionKind, namespace string) dynamic.ResourceInterface {
	plural, _ := meta.UnsafeGuessKindToResource(kind)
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

// list takes a kind that is not installed for one that has no objects.
func (s *server) list(ctx context.Context, kind schema.GroupVersionKind, into *[]*snapshot.Object) error {
	items, err := listAll[unstructured.Unstructured](ctx, s.resource(kind, "").List, everything)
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
