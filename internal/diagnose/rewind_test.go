package diagnose_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
)

// rewound is the case as it was when its deletion began: nothing is being deleted, and nothing has been written since.
// What the deletion removed stays missing, except for the objects given.
func (c knownCase) rewound(t *testing.T, began time.Time, back ...*snapshot.Object) knownCase {
	t.Helper()
	api := c.snapshot.API()
	api.Resources = lo.Assign(api.Resources)
	members := map[snapshot.Query][]*snapshot.Object{}
	for _, list := range c.snapshot.Lists() {
		members[list.Query] = lo.FilterMap(list.Objects, func(o *snapshot.Object, _ int) (*snapshot.Object, bool) {
			return rewind(t, o, began), o.Created.Before(began) && (o.Kind != snapshot.Event || o.Field("lastTimestamp").Time().Before(began))
		})
	}
	for _, o := range back {
		q := snapshot.Query{Kind: o.Kind, Namespace: o.Namespace, MetadataOnly: snapshot.MetadataOnly(o.Kind)}
		members[q], api.Resources[o.Kind] = append(members[q], o), snapshot.Resource{Kind: o.Kind, Namespaced: true}
	}
	c.snapshot, c.want.Now = snapshot.New(api, lo.MapToSlice(members, snapshot.NewList)), began
	return c
}

func rewind(t *testing.T, o *snapshot.Object, began time.Time) *snapshot.Object {
	t.Helper()
	var object map[string]any
	text, err := o.MarshalJSON()
	if err == nil {
		err = json.Unmarshal(text, &object)
	}
	if err != nil {
		t.Fatal(err)
	}
	delete(object["metadata"].(map[string]any), "deletionTimestamp")
	dropConditionsSince(object, began)
	if text, err = json.Marshal(object); err == nil {
		o, err = snapshot.Decode(string(text), schema.GroupVersionKind{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func dropConditionsSince(object map[string]any, began time.Time) {
	for key, value := range object {
		if nested, ok := value.(map[string]any); ok {
			dropConditionsSince(nested, began)
		}
		if conditions, ok := value.([]any); ok && key == "conditions" {
			object[key] = slices.DeleteFunc(conditions, func(condition any) bool {
				changed, _ := condition.(map[string]any)["lastTransitionTime"].(string)
				at, err := time.Parse(time.RFC3339, changed)
				return err == nil && !at.Before(began)
			})
		}
	}
}

// purged returns the Secrets and controllers that a terminating Namespace has taken, as far as the diagnosis names them.
func purged(a *assess.Assessment) (taken []*snapshot.Object) {
	ns := a.Target()
	if ns.Kind != snapshot.Namespace {
		return nil
	}
	for _, b := range a.Deletion.Blockers {
		o := &snapshot.Object{Version: "v1", Namespace: ns.Name}
		switch fault := lo.FromPtr(b.Fault); {
		case fault.Kind == "Secret" && fault.Namespace == ns.Name && fault.UID == "":
			o.Kind, o.Name = snapshot.Secret, fault.Name
		case b.Cause == v1alpha1.CauseControllerAbsent && b.Fault == nil && !b.Likely && b.Object.Namespace == ns.Name:
			o.Kind, o.Name = snapshot.Deployment, diagnose.Controller(a.Graph, a.Graph.Node(b.Object.UID).Object, b.Finalizers[0], a.Now).Name
		default:
			continue
		}
		o.UID = types.UID(o.String())
		taken = append(taken, o.WithBody(`{"status":{"availableReplicas":1}}`))
	}
	return lo.UniqBy(taken, (*snapshot.Object).String)
}
