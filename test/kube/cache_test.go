// Package kube_test reads from a real API server.
package kube_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/test/controlplane"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// After an upgrade the storage version is v2, the objects are still stored as v1, and the webhook that converts them is gone.
func TestANamedReadGetsPastACacheThatCannotFill(t *testing.T) {
	ctx := t.Context()
	cp, err := controlplane.Start(ctx, controlplane.Options{NoCRDs: true, NoControllerManager: true})
	check(t, err)
	defer cp.Stop()
	kind := schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: "Widget"}
	crd := controlplane.SchemalessCRD(kind)
	check(t, cp.InstallCRDs(ctx, crd))
	for _, name := range []string{"elm", "oak"} {
		widget := &unstructured.Unstructured{}
		widget.SetGroupVersionKind(kind)
		widget.SetNamespace("default")
		widget.SetName(name)
		check(t, cp.Client.Create(ctx, widget))
	}
	upgrade(t, cp, crd)

	// The server takes a moment to serve the new definition.
	check(t, wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		err := cp.Clientset.CoreV1().RESTClient().Get().AbsPath("/apis/example.com/v2/widgets").Param("limit", "1").MaxRetries(0).Do(ctx).Error()
		return err != nil && strings.Contains(err.Error(), "conversion webhook"), nil
	}))

	config := rest.CopyConfig(cp.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return fromCache{next} })
	for name, want := range map[string]int{"oak": 1, "ash": 0} {
		c, err := kube.Connect(ctx, config, 0)
		check(t, err)
		listing, err := c.List(ctx, snapshot.Query{Kind: kind.GroupKind(), Namespace: "default", Name: name})
		check(t, err)
		if len(listing.Objects) != want || want > 0 && listing.Objects[0].Name != name {
			t.Errorf("%s: got %v, want %d of that name", name, listing.Objects, want)
		}
	}
}

// fromCache sends a list with a selector to the watch cache. The server does that by itself only with a newer etcd than the tests'.
type fromCache struct{ next http.RoundTripper }

func (c fromCache) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Query().Has("fieldSelector") {
		request = request.Clone(request.Context())
		request.URL.RawQuery += "&resourceVersion=0"
	}
	return c.next.RoundTrip(request)
}

func upgrade(t *testing.T, cp *controlplane.ControlPlane, crd *controlplane.CRD) {
	check(t, cp.Client.Get(t.Context(), client.ObjectKeyFromObject(crd), crd))
	newer := crd.Spec.Versions[0]
	newer.Name, crd.Spec.Versions[0].Storage = "v2", false
	crd.Spec.Versions = append(crd.Spec.Versions, newer)
	crd.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ConversionReviewVersions: []string{"v1"},
			ClientConfig:             &apiextensionsv1.WebhookClientConfig{Service: &apiextensionsv1.ServiceReference{Namespace: "uninstalled", Name: "server"}},
		},
	}
	check(t, cp.Client.Update(t.Context(), crd))
}
