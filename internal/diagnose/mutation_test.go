package diagnose_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// rewritten passes each object's JSON through a change, and shuffles them.
func (c knownCase) rewritten(t *testing.T, change func(o *snapshot.Object, text string) string) knownCase {
	t.Helper()
	objects := c.objects()
	for i, o := range objects {
		text, err := o.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		if objects[i], err = snapshot.Decode(change(o, string(text)), schema.GroupVersionKind{}); err != nil {
			t.Fatal(err)
		}
		objects[i].Managers = o.Managers
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
	c.snapshot = graphtest.Dump(objects)
	return c
}

// upstreamWords are those that the rules or the diagnosis spell out. Any other word of a name is the user's choice.
func upstreamWords(t *testing.T) map[string]bool {
	t.Helper()
	words := map[string]bool{}
	for _, pattern := range []string{"../catalog/rules/*.yaml", "../waitgraph/*.go", "*.go"} {
		files, _ := filepath.Glob(pattern)
		for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, w := range word.FindAllString(strings.ToLower(string(text)), -1) {
				words[w] = true
			}
		}
	}
	return words
}

func TestNamesAndOrderChangeNothing(t *testing.T) {
	upstream := upstreamWords(t)
	for _, c := range readCases(t) {
		t.Run(c.name, func(t *testing.T) {
			chosen := map[string]bool{}
			for _, o := range c.objects() {
				for _, w := range word.FindAllString(o.Namespace+" "+o.Name, -1) {
					chosen[w] = !upstream[w] && len(w) > 2 && w[0] >= 'a'
				}
			}
			for _, o := range c.objects() {
				delete(chosen, strings.ToLower(o.Kind.Kind)+"s")
			}
			rename := func(text string) string {
				return word.ReplaceAllStringFunc(text, func(w string) string {
					if chosen[w] {
						return "zq" + w
					}
					return w
				})
			}
			c = c.rewritten(t, func(_ *snapshot.Object, text string) string { return rename(text) })
			text, err := json.Marshal(c.want)
			if err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal([]byte(rename(string(text))), &c.want); err != nil {
				t.Fatal(err)
			}
			c.check(t, c.assess(t).Deletion)
		})
	}
}

func TestOlderClusterAPIChangesNothing(t *testing.T) {
	for _, c := range readCases(t) {
		// A v1beta1 reference names its version, so it resolves whatever the labels of the CRD.
		if slices.ContainsFunc(c.objects(), func(o *snapshot.Object) bool {
			return o.Kind == snapshot.CRD && strings.HasSuffix(o.Name, ".infrastructure.cluster.x-k8s.io")
		}) {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			c = c.rewritten(t, func(o *snapshot.Object, text string) string {
				if o.APIVersion() != "cluster.x-k8s.io/v1beta2" {
					return text
				}
				var object map[string]any
				if err := json.Unmarshal([]byte(text), &object); err != nil {
					t.Fatal(err)
				}
				toV1beta1(object, o.Namespace)
				converted, err := json.Marshal(object)
				if err != nil {
					t.Fatal(err)
				}
				return string(converted)
			})
			c.check(t, c.assess(t).Deletion)
		})
	}
}

func toV1beta1(object map[string]any, namespace string) {
	move := func(from, to string, convert func(any) any) {
		if value, found, _ := unstructured.NestedFieldNoCopy(object, strings.Split(from, ".")...); found {
			unstructured.RemoveNestedField(object, strings.Split(from, ".")...)
			_ = unstructured.SetNestedField(object, convert(value), strings.Split(to, ".")...)
		}
	}
	same := func(value any) any { return value }
	object["apiVersion"] = "cluster.x-k8s.io/v1beta1"
	move("status.conditions", "status.v1beta2.conditions", same)
	move("status.deprecated.v1beta1.conditions", "status.conditions", same)
	move("spec.topology.classRef.name", "spec.topology.class", same)
	for _, timeout := range []string{"nodeDrainTimeout", "nodeVolumeDetachTimeout", "nodeDeletionTimeout"} {
		move("spec.deletion."+timeout+"Seconds", "spec."+timeout, func(seconds any) any { return (time.Duration(seconds.(float64)) * time.Second).String() })
	}
	for _, spec := range []string{"spec.", "spec.template.spec."} {
		for _, ref := range []string{"infrastructureRef", "controlPlaneRef", "bootstrap.configRef"} {
			move(spec+ref, spec+ref, func(value any) any {
				old := value.(map[string]any)
				return map[string]any{"apiVersion": old["apiGroup"].(string) + "/v1beta1", "kind": old["kind"], "name": old["name"], "namespace": namespace}
			})
		}
	}
}

// Less evidence may hide a cause, or uncover a lesser one that an object reports. It never invents one.
func TestUncapturedKindsInventNothing(t *testing.T) {
	for _, c := range readCases(t) {
		whole := c.assess(t).Deletion
		for _, kinds := range [][]string{
			{"Event"}, {"Lease"}, {"Secret"}, {"Deployment", "StatefulSet"}, {"Namespace"}, {"Service", "EndpointSlice"}, {"Node"},
			{"CustomResourceDefinition"}, {"Event", "Lease", "Secret", "Deployment", "StatefulSet"},
		} {
			if slices.ContainsFunc(whole.Tree, func(n v1alpha1.TreeNode) bool { return slices.Contains(kinds, n.Object.Kind) }) {
				continue
			}
			all := c.objects()
			rest := slices.DeleteFunc(slices.Clone(all), func(o *snapshot.Object) bool { return slices.Contains(kinds, o.Kind.Kind) })
			if len(rest) == len(all) {
				continue
			}
			t.Run(c.name+" without "+strings.Join(kinds, ","), func(t *testing.T) {
				less := knownCase{c.name, c.want, graphtest.Dump(rest)}
				got := less.assess(t).Deletion
				less.checkSafe(t, got)
				for _, b := range got.Blockers {
					if b.Cause != v1alpha1.CauseUnknown && !slices.Contains(c.accepted(b), b.Cause) && inferred(b) {
						t.Errorf("%s: cause is %s (%s), want Unknown or one of %v", b.Object, b.Cause, b.Summary, c.accepted(b))
					}
				}
			})
		}
	}
}

// inferred reports whether a cause can rest on something's absence, instead of quoting what an object says.
func inferred(b v1alpha1.Blocker) bool {
	if len(b.Evidence) > 0 && b.Evidence[0].Object == b.Object && strings.HasPrefix(b.Evidence[0].Field, "status.conditions[") {
		return false
	}
	return slices.Contains([]v1alpha1.Cause{
		v1alpha1.CauseControllerAbsent, v1alpha1.CauseDependencyMissing, v1alpha1.CauseStranded, v1alpha1.CauseDeadlock,
		v1alpha1.CauseWebhookBlocked, v1alpha1.CauseNodeUnreachable,
	}, b.Cause)
}
