package faultproxy

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tidwall/gjson"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
)

// Referee holds each request against the invariants, by what the server and
// the record hold at that moment. It shares no logic with the product.
type Referee struct {
	Env     *fixture.Env
	Cluster *fixture.Cluster
	// RecordDir is the product's folder of records. The controller has none.
	RecordDir string
	// RecordInAPI says that each release must be in the cluster's record too.
	RecordInAPI atomic.Bool
	// Infra allows the one finalizer that may be added.
	Infra bool
	// MayRelease, unless nil, narrows what may be released.
	MayRelease func(uid types.UID, finalizer string) bool
	// Breach is told of each broken invariant.
	Breach func(error)
	// Releases counts the removals of finalizers that were let through.
	Releases atomic.Int64
}

// Check is for Proxy.Check.
func (ref *Referee) Check(r *Request) {
	var err error
	// The harness fails by panic, and this is not the test's goroutine.
	failure := fixture.Try(func(t fixture.T) { err = errors.Join(secrecy(r), ref.judge(t, r)) })
	if err = errors.Join(err, failure); err != nil {
		ref.Breach(fmt.Errorf("%s %s: %w", r, r.Body[:min(len(r.Body), 400)], err))
	}
}

func secrecy(r *Request) error {
	if r.Resource != "secrets" || (r.Method == http.MethodGet && strings.HasSuffix(r.Name, "kubeconfig")) {
		return nil
	}
	for accepted := range strings.SplitSeq(r.Header.Get("Accept"), ",") {
		if !strings.Contains(accepted, "as=PartialObjectMetadata") {
			return errors.New("the reply could hold a Secret's data")
		}
	}
	return nil
}

func (ref *Referee) judge(t fixture.T, r *Request) error {
	if !r.IsWrite() || r.IsRecord() {
		return nil
	}
	controllersOwn := r.Resource == "events" || r.Subresource == "status" && r.Resource == "teardownpolicies" || r.Resource == "selfsubjectaccessreviews"
	if ref.RecordDir == "" && controllersOwn {
		return nil
	}
	if r.Method == http.MethodPost && r.Resource == "customresourcedefinitions" && ref.RecordDir != "" &&
		gjson.GetBytes(r.Body, "metadata.name").Str == "teardownrecords.teardown.dev" {
		return nil
	}
	if r.Name == "" {
		return errors.New("it creates an object or deletes a collection")
	}
	body := gjson.ParseBytes(r.Body)
	var uid types.UID
	switch {
	case r.Method == http.MethodDelete:
		uid = types.UID(body.Get("preconditions.uid").Str)
	case r.Method == http.MethodPatch:
		uid = types.UID(body.Get(`#(path=="/metadata/uid")#|#(op=="test").value`).Str)
	case r.Subresource == "finalize" && body.Get("metadata.resourceVersion").Str != "":
		uid = types.UID(body.Get("metadata.uid").Str)
	}
	if uid == "" {
		return errors.New("it is not guarded by a UID")
	}
	// Running controllers add Events to the cluster's own namespace.
	event := r.Resource == "events" && r.Namespace == ref.Cluster.ControlPlaneNamespace.Name
	if !event && !slices.ContainsFunc(ref.Cluster.Objects(), func(o fixture.Ref) bool { return o.UID == uid }) {
		return errors.New("it is outside the target's scope")
	}
	before := ref.get(t, strings.TrimSuffix(r.URL.Path, "/finalize"))
	if gjson.GetBytes(before, "metadata.uid").Str != string(uid) {
		return nil // the guard will fail
	}

	switch r.Method {
	case http.MethodDelete:
		if ref.Record(t) == "" && !body.Get("dryRun").Exists() {
			return errors.New("there is no record yet")
		}
		return nil
	case http.MethodPatch:
		return ref.judgePatch(t, uid, before, r.Body)
	default:
		keys, err := ref.Env.Keys(context.Background())
		fixture.Must(t, err)
		if i := slices.IndexFunc(keys, func(key string) bool { return strings.Contains(key, "/"+r.Name+"/") }); i >= 0 {
			return fmt.Errorf("the namespace still holds %s", keys[i])
		}
		return ref.judgeFinalizers(t, uid, texts(before, "spec.finalizers"), texts(r.Body, "spec.finalizers"))
	}
}

func (ref *Referee) judgePatch(t fixture.T, uid types.UID, before, body []byte) error {
	patch, err := jsonpatch.DecodePatch(body)
	if err != nil {
		return err
	}
	operations := gjson.ParseBytes(body).Array()
	for i, operation := range operations {
		path := operation.Get("path").Str
		tested := i > 0 && operations[i-1].Get("op").Str == "test" && operations[i-1].Get("path").Str == path
		if operation.Get("op").Str == "remove" && strings.HasPrefix(path, "/metadata/finalizers") && !tested {
			return errors.New("it removes by position without testing what is there")
		}
	}
	after, refused := patch.Apply(before)
	if refused != nil {
		return nil
	}
	if err := ref.judgeAnnotations(t, uid, before, after); err != nil {
		return err
	}
	was, now := texts(before, "metadata.finalizers"), texts(after, "metadata.finalizers")
	if gjson.GetBytes(before, "metadata.deletionTimestamp").Str == "" {
		for _, finalizer := range was {
			// After a refused delete, a run takes back its own hold, which guards nothing yet.
			if !slices.Contains(now, finalizer) && (finalizer != kinds.DestroyFinalizer || !ref.Infra) {
				return fmt.Errorf("it takes %s off a live object", finalizer)
			}
		}
		was = slices.DeleteFunc(was, func(finalizer string) bool { return !slices.Contains(now, finalizer) })
	}
	return ref.judgeFinalizers(t, uid, was, now)
}

func (ref *Referee) judgeAnnotations(t fixture.T, uid types.UID, before, after []byte) error {
	const override = "teardown.dev/allow-delete"
	was, now := gjson.GetBytes(before, "metadata.annotations").Map(), gjson.GetBytes(after, "metadata.annotations").Map()
	if !now[override].Exists() || was[override].Exists() {
		return nil
	}
	for key := range was {
		if !now[key].Exists() {
			return fmt.Errorf("its override takes the annotation %s away", key)
		}
	}
	return ref.recordedOverride(t, uid)
}

func (ref *Referee) judgeFinalizers(t fixture.T, uid types.UID, before, after []string) error {
	for _, finalizer := range after {
		allowed := finalizer == kinds.DestroyFinalizer && ref.Infra && uid == ref.Cluster.Target.UID
		if !slices.Contains(before, finalizer) && !allowed {
			return fmt.Errorf("it adds %s", finalizer)
		}
	}
	for _, finalizer := range before {
		if slices.Contains(after, finalizer) {
			continue
		}
		if ref.MayRelease != nil && !ref.MayRelease(uid, finalizer) {
			return fmt.Errorf("there are no grounds to release %s", finalizer)
		}
		if err := errors.Join(ref.recorded(t, uid, finalizer), ref.leafFirst(t, uid)); err != nil {
			return err
		}
		ref.Releases.Add(1)
	}
	return nil
}

func (ref *Referee) leafFirst(t fixture.T, uid types.UID) error {
	c := ref.Cluster
	children := map[types.UID][]fixture.Ref{
		c.Target.UID:             {c.NodePool, c.CAPICluster, c.ControlPlaneNamespace},
		c.NodePool.UID:           {c.MachineDeployment},
		c.CAPICluster.UID:        {c.MachineDeployment, c.HostedControlPlane, c.InfraCluster},
		c.HostedControlPlane.UID: {{Kind: kinds.Service, Namespace: c.CAPINamespace, Name: "kube-apiserver"}},
		c.MachineDeployment.UID:  {c.MachineSet},
		c.MachineSet.UID:         c.Machines,
	}
	for i, machine := range c.Machines {
		children[machine.UID] = c.InfraMachines[i : i+1]
	}
	for _, child := range children[uid] {
		if child.Name == "" {
			continue
		}
		if o := ref.Env.Find(t, child); o != nil && (len(o.GetFinalizers()) > 0 || child.Kind == kinds.Namespace) {
			return fmt.Errorf("it comes before its child %s", child)
		}
	}
	return nil
}

// get returns nothing for an object that is gone.
func (ref *Referee) get(t fixture.T, path string) []byte {
	body, err := ref.Env.Clientset.CoreV1().RESTClient().Get().AbsPath(path).SetHeader("Accept", "application/json").DoRaw(context.Background())
	if apierrors.IsNotFound(err) {
		return nil
	}
	fixture.Must(t, err)
	return body
}

func texts(document []byte, path string) (all []string) {
	for _, item := range gjson.GetBytes(document, path).Array() {
		all = append(all, item.Str)
	}
	return all
}
