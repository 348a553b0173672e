package controlplane_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/teardown/teardown/test/controlplane"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestControlPlane(t *testing.T) {
	ctx := t.Context()
	cp, err := controlplane.Start(ctx, controlplane.Options{NoCRDs: true, NoControllerManager: true, Audit: true})
	check(t, err)
	defer cp.Stop()

	t.Run("a user has only the rights given, and is audited", func(t *testing.T) {
		user, err := cp.User(ctx, "reader", rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"list"}})
		check(t, err)
		core := kubernetes.NewForConfigOrDie(user.Config).CoreV1()
		_, err = core.ConfigMaps("").List(ctx, metav1.ListOptions{})
		check(t, err)
		if _, err := core.Secrets("").List(ctx, metav1.ListOptions{}); !apierrors.IsForbidden(err) {
			t.Errorf("listing Secrets: %v, want Forbidden", err)
		}
		var requests []controlplane.Request
		// The server logs a request after it has replied.
		for deadline := time.Now().Add(time.Minute); len(requests) < 2 && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
			requests, err = cp.Requests(user.Name)
			check(t, err)
		}
		refused := func(r controlplane.Request) bool { return r.Resource == "secrets" && r.Code == 403 }
		if len(requests) != 2 || !slices.ContainsFunc(requests, refused) {
			t.Errorf("requests = %+v", requests)
		}
	})

	t.Run("a service account logs in with no rights", func(t *testing.T) {
		account, err := cp.ServiceAccount(ctx, "robots", "one")
		check(t, err)
		_, err = kubernetes.NewForConfigOrDie(account.Config).CoreV1().Secrets("").List(ctx, metav1.ListOptions{})
		if !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), account.Name) {
			t.Errorf("listing Secrets: %v, want Forbidden for %s", err, account.Name)
		}
	})

	t.Run("a stored object is listed and can be backdated", func(t *testing.T) {
		const key = "/registry/configmaps/default/old"
		o := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "old"}}
		check(t, cp.Client.Create(ctx, o))
		created := o.CreationTimestamp.Time
		keys, err := cp.Keys(ctx)
		check(t, err)
		if !slices.Contains(keys, key) {
			t.Errorf("keys lack %s", key)
		}
		check(t, cp.Backdate(ctx, key, time.Hour))
		check(t, cp.Client.Get(ctx, client.ObjectKeyFromObject(o), o))
		if moved := created.Sub(o.CreationTimestamp.Time); moved != time.Hour {
			t.Errorf("moved by %s, want 1h", moved)
		}
	})

	cp.Stop()
	if _, err := os.Stat(cp.Dir); !os.IsNotExist(err) {
		t.Errorf("after Stop, %s: %v", cp.Dir, err)
	}
}

func TestStartExplainsAMissingProgram(t *testing.T) {
	t.Setenv("TEARDOWN_ETCD", t.TempDir()+"/etcd")
	_, err := controlplane.Start(t.Context(), controlplane.Options{})
	if err == nil || !strings.Contains(err.Error(), "TEARDOWN_ETCD") {
		t.Errorf("Start: %v, want an error naming TEARDOWN_ETCD", err)
	}
}
