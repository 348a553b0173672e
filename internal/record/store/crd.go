package store

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/tidwall/gjson"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/config"
	"github.com/teardown/teardown/internal/snapshot"
)

// CRD names the definition of TeardownRecord.
var CRD = v1alpha1.Ref{APIVersion: snapshot.CRD.Group + "/v1", Kind: snapshot.CRD.Kind, Name: "teardownrecords." + recordKind.Group}

// establishWithin allows for the five seconds that a cluster with several API servers waits before it serves a new kind.
const establishWithin = 20 * time.Second

// Installed reports whether the cluster served records at the last discovery.
func (a API) Installed() bool {
	if a.Client == nil {
		return false
	}
	_, ok := a.Client.API().Resources[recordKind]
	return ok
}

// Install creates the CRD, and returns once it is served. It never changes one that exists.
func (a API) Install(ctx context.Context) error {
	crd, err := definition()
	if err != nil {
		return err
	}
	served := func(ctx context.Context) (bool, error) { return a.Client.Discover(ctx) == nil && a.Installed(), nil }
	_, err = a.Client.Send(ctx, http.MethodPost, snapshot.CRD, "", crd, func(*rest.Request) {})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		// Someone else may have installed it since this run began.
		if ok, _ := served(ctx); ok {
			return nil
		}
		return fmt.Errorf("create the TeardownRecord CRD: %w; have an administrator apply config/crd", err)
	}
	if wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, establishWithin, true, served) != nil {
		return fmt.Errorf("the TeardownRecord CRD exists, but is not served; see kubectl describe crd %s", CRD.Name)
	}
	return nil
}

// definition is the CRD as kubectl apply would create it, so that applying a later one upgrades it cleanly.
func definition() (*unstructured.Unstructured, error) {
	manifest, err := yaml.YAMLToJSON(config.RecordCRD)
	if err != nil {
		return nil, err
	}
	crd := &unstructured.Unstructured{}
	if err := crd.UnmarshalJSON(manifest); err != nil {
		return nil, err
	}
	meta := metav1.ObjectMeta{Annotations: crd.GetAnnotations()}
	metav1.SetMetaDataAnnotation(&meta, corev1.LastAppliedConfigAnnotation, string(manifest))
	crd.SetAnnotations(meta.Annotations)
	return crd, nil
}

// installation tells this installation of the CRD from one that was deleted, with all its records.
func (a API) installation(ctx context.Context) destination {
	reply, err := a.Client.Send(ctx, http.MethodGet, snapshot.CRD, "", nil, func(request *rest.Request) { request.Name(CRD.Name) })
	if uid := gjson.GetBytes(reply, "metadata.uid").Str; err == nil && uid != "" {
		return destination(uid)
	}
	return unknownInstallation
}
