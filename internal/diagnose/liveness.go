package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph"
)

// ControllerState says whether the owner of a finalizer runs.
type ControllerState int

// The states of a controller. Unknown is never evidence.
const (
	ControllerUnknown ControllerState = iota
	ControllerRunning
	ControllerAbsent
)

// Liveness is what is known of the owner of a finalizer.
type Liveness struct {
	State ControllerState
	// Name is its Deployment's name, or else the catalog's name for it.
	Name string
	// Since is when it stopped; zero when that cannot be dated.
	Since    time.Time
	Evidence []v1alpha1.Evidence
	// Guessed is true if only words in names, or weak evidence, tie the controller to the finalizer.
	Guessed bool

	workload *snapshot.Object
	// several is true when workload is one of several that are all down.
	several bool
	// namespace is where it runs or should.
	namespace string
	// unfound is true when it is nowhere in the cluster, so it may run outside.
	unfound bool
}

// Proven reports whether a controller is in a state, and is more than a guess.
func (l Liveness) Proven(state ControllerState) bool { return l.State == state && !l.Guessed }

// Down reports a controller that is not running, and that cannot be running outside the cluster.
func (l Liveness) Down() bool { return l.State == ControllerAbsent && !l.unfound }

// Stopped is Down for a controller whose Deployment is still meant to exist.
func (l Liveness) Stopped() bool { return l.Down() && l.workload != nil && !l.workload.Deleting() }

// Controller says whether the owner of a finalizer runs, from Deployments, Leases and events together.
func Controller(g *waitgraph.Graph, o *snapshot.Object, finalizer string, now time.Time) Liveness {
	s := subject{Options: Options{Now: now}, graph: g, object: o, finalizer: finalizer, entry: g.Catalog.Entry(o.Kind, finalizer)}
	l := s.liveness(true)
	if l.State == ControllerAbsent && s.entry != nil {
		// Only the finalizer's own controller is known to write these.
		for _, event := range events(g, o, l.Since) {
			if event.at.After(l.Since) && reasonIn(s.entry.Failure.Events, event.reason) && !s.reached(event.at.Add(leaseSlack)) {
				return Liveness{State: ControllerRunning, Name: l.Name, Evidence: []v1alpha1.Evidence{event.evidence}}
			}
		}
	}
	return l
}

type livenessKey struct {
	controller *catalog.Controller
	namespace  string
	thorough   bool
}

// liveness finds the controller. Unless thorough, it takes an available Deployment at its word.
func (s subject) liveness(thorough bool) Liveness {
	controller := s.controller()
	if controller == nil && s.graph.Role(s.object) == catalog.RoleInfraMachine && s.finalizer == catalog.ContractFinalizer(s.object.Kind) && s.hosted() {
		controller = waitgraph.Memo(s.graph, livenessKey{}, func() *catalog.Controller { return &catalog.Controller{Hosted: upstream.ProviderDeployment} })
	}
	if controller == nil {
		return s.unlisted()
	}
	type located struct {
		livenessKey
		now time.Time
	}
	l := waitgraph.Memo(s.graph, located{livenessKey{controller, s.object.Namespace, thorough}, s.Now}, func() Liveness { return s.locate(controller, thorough) })
	if l.State == ControllerAbsent && len(l.Evidence) == 0 {
		text := "no " + workloadKind(controller).Kind + " " + l.Name + " in " + cmp.Or(l.namespace, "any namespace")
		if controller.Runs == catalog.PlaceCommand {
			text = "only " + l.Name + " removes " + s.finalizer
		}
		l.Evidence = []v1alpha1.Evidence{cite(s.object, "metadata.finalizers", text)}
	}
	return l
}

// hosted reports whether the object's Cluster API controllers run beside it, as HyperShift's do.
func (s subject) hosted() bool {
	if !s.graph.InControlPlane(s.object) {
		return false
	}
	_, hc := s.graph.ClusterOf(s.object)
	return hc == nil || s.object.Kind.Group == upstream.HyperShiftGroup || !hc.HasAnnotation(upstream.NoMachineManagementAnnotation)
}

func (s subject) locate(controller *catalog.Controller, thorough bool) Liveness {
	l := Liveness{Name: controller.Name.Value}
	switch controller.Runs {
	case catalog.PlaceElsewhere:
		return l
	case catalog.PlaceCommand:
		l.State = ControllerAbsent
		return l
	case catalog.PlaceControlPlane:
		l.State, l.namespace = ControllerRunning, "kube-system"
		if thorough {
			l = s.weighLease(l, controller.Lease)
		}
		return l
	}
	var workloads []*snapshot.Object
	var covered bool
	if controller.Hosted != "" && s.hosted() {
		l.Name, l.namespace = controller.Hosted, s.object.Namespace
		deployment, presence := s.graph.Get(snapshot.Deployment, l.namespace, l.Name)
		covered = presence != snapshot.Unknown
		if deployment != nil {
			workloads = append(workloads, deployment)
		}
	} else {
		workloads, covered = s.search(controller, &l)
	}
	if len(workloads) > 0 {
		l = s.weighWorkloads(workloads)
	} else if covered {
		l.State = ControllerAbsent
	}
	if l.State != ControllerRunning || thorough {
		l = s.weighLease(l, controller.Lease)
	}
	return l
}

func workloadKind(controller *catalog.Controller) schema.GroupKind {
	if controller.StatefulSet {
		return snapshot.StatefulSet
	}
	if controller.DaemonSet {
		return snapshot.DaemonSet
	}
	return snapshot.Deployment
}

// search looks in the usual namespaces, and everywhere only if the controller is not there.
func (s subject) search(controller *catalog.Controller, l *Liveness) (workloads []*snapshot.Object, covered bool) {
	kind, namespaces := workloadKind(controller), controller.Namespaces
	if controller.Runs == catalog.PlaceBeside && s.object.Namespace != "" {
		namespaces = slices.Concat([]string{s.object.Namespace}, namespaces)
	}
	if len(controller.Workloads) > 0 {
		l.Name = controller.Workloads[0]
	}
	if len(namespaces) > 0 {
		l.namespace = namespaces[0]
	}
	whole := func(w *snapshot.Object, _ int) *snapshot.Object { return s.graph.Whole(w) }
	usualCovered := false
	for _, namespace := range namespaces {
		candidates, listed := s.graph.Select(kind, namespace, workloadsOf(controller, true))
		if len(candidates) > 0 {
			return lo.Map(candidates, whole), true
		}
		// On a live cluster the wider list decides, once this one is known not to have it.
		if s.graph.Live() {
			break
		}
		if listed && !usualCovered {
			usualCovered, l.namespace = true, namespace
		}
	}
	candidates, listed := s.graph.Snapshot.SelectMetadata(kind, "", workloadsOf(controller, false))
	l.unfound = listed && !s.terminating(s.object.Namespace)
	return lo.Map(candidates, whole), listed || usualCovered
}

// workloadsOf picks a controller's workloads. A name as plain as "operator" means something only in its usual place.
func workloadsOf(controller *catalog.Controller, usual bool) snapshot.Selector {
	return snapshot.Matching(fmt.Sprint("runs ", controller.Workloads, controller.Labels, usual), func(w *snapshot.Object) bool {
		return slices.Contains(controller.Workloads, w.Name) && (usual || strings.Contains(w.Name, "-")) || labelled(w, controller.Labels)
	})
}

func labelled(o *snapshot.Object, want map[string]string) bool {
	return len(want) > 0 && lo.EveryBy(lo.Keys(want), func(key string) bool { return o.Labels[key] == want[key] })
}

// weighWorkloads gives Running if any copy runs, and Absent only if all are known not to.
func (s subject) weighWorkloads(workloads []*snapshot.Object) Liveness {
	var l Liveness
	for i, w := range workloads {
		one := s.weighWorkload(w)
		if one.State == ControllerRunning {
			return one
		}
		if i == 0 || one.State == ControllerUnknown || l.State == ControllerAbsent && one.Since.After(l.Since) {
			l = one
		}
	}
	l.several = len(workloads) > 1
	return l
}

func (s subject) weighWorkload(w *snapshot.Object) Liveness {
	l := Liveness{Name: w.Name, workload: w, namespace: w.Namespace}
	available := w.Condition("Available")
	count := lo.Ternary(w.Kind == snapshot.DaemonSet, "status.numberReady", "status.availableReplicas")
	switch {
	case w.Partial:
	case upstream.ScaledToZero(w):
		// Scaling to zero leaves Available true, and the time in no field.
		l.State, l.Evidence = ControllerAbsent, []v1alpha1.Evidence{cite(w, "spec.replicas", w.Name+" is scaled to zero")}
	case w.Field(count).Int() > 0 || w.Field("status.readyReplicas").Int() > 0:
		l.State, l.Evidence = ControllerRunning, []v1alpha1.Evidence{cite(w, count, w.Name+" is running")}
	case available.False():
		l.State, l.Since, l.Evidence = ControllerAbsent, available.Changed, []v1alpha1.Evidence{available.Evidence(w)}
	case available.True() && !w.Deleting() && !w.Field("status.unavailableReplicas").Exists():
		l.State, l.Evidence = ControllerRunning, []v1alpha1.Evidence{available.Evidence(w)}
	default:
		l.State, l.Evidence = ControllerAbsent, []v1alpha1.Evidence{cite(w, count, w.Name+" has no available replica")}
		// Only a workload that has never reported anything has been down since it was made.
		reported := func(field string) bool { return w.Field("status." + field).Exists() }
		if !available.True() && !slices.ContainsFunc([]string{"observedGeneration", "replicas", "unavailableReplicas"}, reported) {
			l.Since = w.Created
		}
	}
	return l
}
