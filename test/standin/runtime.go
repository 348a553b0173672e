package standin

import (
	"context"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
)

// Tick is how soon a waiting stand-in looks again. It looks in its cache, so a
// wait costs the API server nothing.
const Tick = 100 * time.Millisecond

// Object abbreviates its type.
type Object = unstructured.Unstructured

// Runtime is what a stand-in runs on. Its client reads from the manager's cache.
type Runtime struct {
	API
	Board   *Switchboard
	manager ctrl.Manager
	// pace slows the ticks when many objects wait, or a fleet of them would take both cores.
	pace *rate.Limiter
}

// NewRuntime shares the manager's cache, but writes through config.
func NewRuntime(manager ctrl.Manager, config *rest.Config, board *Switchboard) (*Runtime, error) {
	c, err := client.New(config, client.Options{
		Scheme: manager.GetScheme(),
		Mapper: manager.GetRESTMapper(),
		Cache:  &client.CacheOptions{Reader: manager.GetCache(), Unstructured: true},
	})
	return &Runtime{API: API{c}, Board: board, manager: manager, pace: rate.NewLimiter(80, 10)}, err
}

// ControllerOptions cap the back-off, so that a revived controller resumes at once.
func ControllerOptions() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: 4,
		SkipNameValidation:      new(true),
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[ctrl.Request](20*time.Millisecond, time.Second),
	}
}

// Loop is one controller's work on one kind.
type Loop struct {
	Kind schema.GroupVersionKind
	// Controller is empty for a loop that never dies.
	Controller Controller
	// Namespace gives the switchboard's key, if that is not the object's namespace.
	Namespace func(*Object) string
	// Reconcile reports whether it is waiting, and so wants another call.
	Reconcile func(context.Context, *Object) (waiting bool, err error)
}

// Add registers loops with the manager.
func (r *Runtime) Add(loops ...Loop) error {
	for _, loop := range loops {
		err := ctrl.NewControllerManagedBy(r.manager).
			Named(strings.ToLower(string(loop.Controller) + "-" + loop.Kind.Kind)).
			For(New(loop.Kind, "", "")).
			WithOptions(ControllerOptions()).
			Complete(reconciler{r, loop})
		if err != nil {
			return err
		}
	}
	return nil
}

type reconciler struct {
	runtime *Runtime
	loop    Loop
}

func (r reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	o, err := r.runtime.Find(ctx, r.loop.Kind, request.Namespace, request.Name)
	if o == nil {
		return ctrl.Result{}, err
	}
	namespace := o.GetNamespace()
	if r.loop.Namespace != nil {
		namespace = r.loop.Namespace(o)
	}
	var waiting bool
	alive := r.runtime.Board.IfAlive(namespace, r.loop.Controller, func() { waiting, err = r.loop.Reconcile(ctx, o) })
	switch {
	case !alive:
		return ctrl.Result{RequeueAfter: 5 * Tick}, nil
	case waiting && err == nil:
		return ctrl.Result{RequeueAfter: max(Tick, r.runtime.pace.Reserve().Delay())}, nil
	}
	return ctrl.Result{}, err
}
