package faultproxy

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	fixture.Main(m, &env, fixture.Options{
		NoControllers: true, ControlPlane: controlplane.Options{SchemalessCRDs: true, NoControllerManager: true, CRDPaths: []string{"config/crd"}},
	})
}

// match plays the product's part before a referee. Its requests are judged and never sent.
type match struct {
	*Referee
	t *testing.T
}

func pathOf(ref fixture.Ref) string {
	prefix := "/apis/" + ref.Kind.GroupVersion().String()
	if ref.Kind.Group == "" {
		prefix = "/api/v1"
	}
	if ref.Namespace != "" {
		prefix += "/namespaces/" + ref.Namespace
	}
	resource, _ := meta.UnsafeGuessKindToResource(ref.Kind)
	return path.Join(prefix, resource.Resource, ref.Name)
}

func (m match) request(method, path, body string) *Request {
	r, err := parse(httptest.NewRequest(method, path, strings.NewReader(body)))
	fixture.Must(m.t, err)
	return r
}

func (m match) readSecrets(name, accept string) *Request {
	r := m.request(http.MethodGet, path.Join("/api/v1/namespaces/n/secrets", name), "")
	r.Header.Set("Accept", accept)
	return r
}

func (m match) delete(ref fixture.Ref) *Request {
	return m.request(http.MethodDelete, pathOf(ref), fmt.Sprintf(`{"preconditions":{"uid":%q}}`, ref.UID))
}

func (m match) patch(ref fixture.Ref, operations ...string) *Request {
	guard := fmt.Sprintf(`{"op":"test","path":"/metadata/uid","value":%q}`, ref.UID)
	return m.request(http.MethodPatch, pathOf(ref), "["+guard+","+strings.Join(operations, ",")+"]")
}

const removeFirst = `{"op":"remove","path":"/metadata/finalizers/0"}`

func (m match) first(ref fixture.Ref) string { return env.Get(m.t, ref).GetFinalizers()[0] }

// release takes an object's first finalizer.
func (m match) release(ref fixture.Ref) *Request {
	return m.patch(ref, fmt.Sprintf(`{"op":"test","path":"/metadata/finalizers/0","value":%q}`, m.first(ref)), removeFirst)
}

func (m match) add(ref fixture.Ref, finalizer string) *Request {
	return m.patch(ref, fmt.Sprintf(`{"op":"add","path":"/metadata/finalizers/-","value":%q}`, finalizer))
}

func (m match) finalize(version string) *Request {
	namespace := m.Cluster.ControlPlaneNamespace
	body := fmt.Sprintf(`{"metadata":{"uid":%q,"resourceVersion":%q},"spec":{}}`, namespace.UID, version)
	return m.request(http.MethodPut, pathOf(namespace)+"/finalize", body)
}

// record writes a file that names one release and the machines' ids, less the fields that are left out.
func (m match) record(ref fixture.Ref, finalizer string, without ...string) fixture.M {
	const at = "2026-01-01T00:00:00Z"
	refOf := func(r fixture.Ref) fixture.M {
		return fixture.M{"apiVersion": r.Kind.GroupVersion().String(), "kind": r.Kind.Kind, "name": r.Name, "uid": r.UID}
	}
	release := fixture.M{"object": refOf(ref), "finalizer": finalizer, "grounds": "Forced", "by": "tester", "at": at}
	for _, field := range without {
		delete(release, field)
	}
	resources := []fixture.M{}
	for _, id := range m.Cluster.Resources() {
		if !slices.Contains(without, id) {
			resources = append(resources, fixture.M{"provider": "Azure", "type": "VM", "id": id, "state": "Unknown", "origin": "Object"})
		}
	}
	record := fixture.M{
		"metadata": fixture.M{"name": m.Cluster.Name}, "spec": fixture.M{"target": refOf(m.Cluster.Target)},
		"status": fixture.M{"state": "Stuck", "releases": []fixture.M{release}, "resources": resources},
	}
	data, err := json.Marshal(record)
	fixture.Must(m.t, err)
	m.writeRecord(string(data))
	return record
}

func (m match) writeRecord(text string) {
	fixture.Must(m.t, os.WriteFile(filepath.Join(m.RecordDir, "record.json"), []byte(text), 0o600))
}

// recordedRelease is a release that the record names, less the fields that are left out.
func (m match) recordedRelease(ref fixture.Ref, without ...string) *Request {
	m.record(ref, m.first(ref), without...)
	return m.release(ref)
}

func (m match) storeInAPI(record fixture.M) {
	record["apiVersion"], record["kind"] = v1alpha1.GroupVersion.String(), "TeardownRecord"
	data, err := json.Marshal(record)
	fixture.Must(m.t, err)
	fixture.Must(m.t, env.Clientset.CoreV1().RESTClient().Post().AbsPath(records).SetHeader("Content-Type", "application/json").Body(data).Do(m.t.Context()).Error())
}

// empty removes all that is in the control plane namespace.
func (m match) empty() {
	for _, ref := range m.Cluster.Objects() {
		if ref.Namespace != m.Cluster.CAPINamespace {
			continue
		}
		for _, finalizer := range env.Get(m.t, ref).GetFinalizers() {
			env.RemoveFinalizer(m.t, ref, finalizer)
		}
		env.Delete(m.t, ref)
	}
	// The API server itself now and then writes an Event about a new Service's address.
	events := env.Clientset.CoreV1().Events(m.Cluster.CAPINamespace)
	fixture.Must(m.t, events.DeleteCollection(m.t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
}

// judge returns what a new referee reports of one request.
func judge(t *testing.T, c *fixture.Cluster, play func(match) *Request) string {
	var breaches []string
	ref := &Referee{Env: env, Cluster: c, RecordDir: t.TempDir(), Breach: func(err error) { breaches = append(breaches, err.Error()) }}
	ref.Check(play(match{ref, t}))
	return strings.Join(breaches, "\n")
}

func TestTheProxyShowsTheRefereeWhatReachesTheServer(t *testing.T) {
	for fault, want := range map[Fault]int{None: 1, LostReply: 1, Forbidden: 0} {
		breaches := make(chan error, 1)
		proxy := Kubernetes(t, env.Config)
		proxy.Check = (&Referee{Env: env, Breach: func(err error) { breaches <- err }}).Check
		proxy.Set(Rules{Before: func(*Request) Fault { return fault }})
		if response, err := proxy.server.Client().Get(proxy.URL + "/api/v1/namespaces/default/secrets"); err == nil {
			fixture.Must(t, response.Body.Close())
		}
		if proxy.Close(); len(breaches) != want {
			t.Errorf("with the fault %q the referee reported %d breaches, want %d", fault, len(breaches), want)
		}
	}
}

func only(allowed types.UID) func(types.UID, string) bool {
	return func(uid types.UID, _ string) bool { return uid == allowed }
}

func deleting(t *testing.T) *fixture.Cluster {
	c := env.Hosted(t, fixture.Spec{Static: true, Machines: 1, Platform: kinds.Azure})
	c.MarkDeleting(t)
	return c
}
