package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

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

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

const fieldManager = "teardown"

// server reads and writes one API server directly. Nothing is cached, so every read is consistent.
type server struct {
	kubernetes.Interface
	dynamic dynamic.Interface
}

func newServer(config *rest.Config, timeout time.Duration) (*server, error) {
	config = rest.CopyConfig(config)
	config.Timeout = timeout
	config.UserAgent = cmp.Or(config.UserAgent, fieldManager)
	config.QPS, config.Burst = cmp.Or(config.QPS, 100), cmp.Or(config.Burst, 200)
	// A warning would reach the terminal unescaped.
	config.WarningHandler, config.WarningHandlerWithContext = nil, rest.NoWarnings{}
	transport, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	s := &server{}
	if s.Interface, err = kubernetes.NewForConfigAndClient(config, transport); err != nil {
		return nil, err
	}
	if s.dynamic, err = dynamic.NewForConfigAndClient(config, transport); err != nil {
		return nil, err
	}
	return s, nil
}

// id is the UID of kube-system, which tells clusters apart whatever their address.
func (s *server) id(ctx context.Context) (types.UID, error) {
	namespace, err := s.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	return namespace.UID, nil
}

// resource serves only this package's kinds, whose plurals are all regular.
func (s *server) resource(kind schema.GroupVersionKind, namespace string) dynamic.ResourceInterface {
	return s.dynamic.Resource(kind.GroupVersion().WithResource(strings.ToLower(kind.Kind) + "s")).Namespace(namespace)
}

func (s *server) resourceOf(ref v1alpha1.Ref) dynamic.ResourceInterface {
	return s.resource(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind), ref.Namespace)
}

func (s *server) preferredVersion(ctx context.Context, group string) (string, error) {
	var served metav1.APIGroup
	body, err := s.CoreV1().RESTClient().Get().AbsPath("/apis", group).SetHeader("Accept", runtime.ContentTypeJSON).DoRaw(ctx)
	if err == nil {
		err = json.Unmarshal(body, &served)
	}
	if err != nil {
		return "", fmt.Errorf("discovering %s: %w", group, err)
	}
	return served.PreferredVersion.Version, nil
}

func (s *server) get(ctx context.Context, kind schema.GroupVersionKind, at types.NamespacedName) (*snapshot.Object, error) {
	item, err := s.resource(kind, at.Namespace).Get(ctx, at.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return decode(item)
}

func (s *server) list(ctx context.Context, kind schema.GroupVersionKind, namespace string) ([]*snapshot.Object, error) {
	items, err := listAll[unstructured.Unstructured](ctx, s.resource(kind, namespace).List)
	if err != nil {
		return nil, err
	}
	objects := make([]*snapshot.Object, len(items))
	for i, item := range items {
		if objects[i], err = decode(item); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

// listIfServed takes a kind that is not installed for one that has no objects.
func (s *server) listIfServed(ctx context.Context, kind schema.GroupVersionKind, namespace string) ([]*snapshot.Object, error) {
	objects, err := s.list(ctx, kind, namespace)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return objects, err
}

// patch merges a change into exactly the object that was read: the server refuses a changed UID.
func (s *server) patch(ctx context.Context, ref v1alpha1.Ref, metadata, spec map[string]any) error {
	if metadata == nil {
		metadata = map[string]any{}
	}
	metadata["uid"] = ref.UID
	change := map[string]any{"metadata": metadata}
	if spec != nil {
		change["spec"] = spec
	}
	body, err := json.Marshal(change)
	if err != nil {
		return err
	}
	_, err = s.resourceOf(ref).Patch(ctx, ref.Name, types.MergePatchType, body, metav1.PatchOptions{FieldManager: fieldManager})
	return err
}

func decode(item *unstructured.Unstructured) (*snapshot.Object, error) {
	body, err := item.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return snapshot.Decode(string(body), item.GroupVersionKind())
}

// listAll follows a list's pages, and returns nothing unless it read them all.
func listAll[T any, L runtime.Object](ctx context.Context, page func(context.Context, metav1.ListOptions) (L, error)) ([]*T, error) {
	return listWhere[T](ctx, page, metav1.ListOptions{})
}

// listWhere is listAll with selectors.
func listWhere[T any, L runtime.Object](ctx context.Context, page func(context.Context, metav1.ListOptions) (L, error), where metav1.ListOptions) ([]*T, error) {
	list, _, err := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return page(ctx, options)
	}).List(ctx, where)
	if err != nil {
		return nil, err
	}
	var items []*T
	err = meta.EachListItem(list, func(o runtime.Object) error {
		item, ok := any(o).(*T)
		if !ok {
			return fmt.Errorf("the list holds a %T", o)
		}
		items = append(items, item)
		return nil
	})
	return items, err
}
