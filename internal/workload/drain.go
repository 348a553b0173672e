package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/kubectl/pkg/drain"

	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/snapshot"
)

// DefaultDrainTimeout is how long Drain waits for a Machine that sets no limit of its own.
const DefaultDrainTimeout = 10 * time.Minute

// DrainOptions steers Drain. The zero value works.
type DrainOptions struct {
	// Timeout is when Drain fails; zero means the Machine's own limit, or else DefaultDrainTimeout.
	Timeout time.Duration
	// Interval is the pause between rounds of evictions.
	Interval time.Duration
	Progress func(message string)
}

// DrainBlockedError means that Pods remain. The Node stays cordoned.
type DrainBlockedError struct {
	Node  string
	After time.Duration
	// Pods names each Pod with what holds it.
	Pods []string
}

func (e *DrainBlockedError) Error() string {
	return fmt.Sprintf("Node %s is cordoned but not drained after %s: %s; resolve that, or annotate the Machine with %s",
		e.Node, short(e.After), summarise(e.Pods), skipDrainAnnotation)
}

// Drain cordons a Machine's Node and evicts its Pods as Cluster API would. When the
// Machine's own drain time-out passes it returns nil, since that lets the deletion
// go on; when options.Timeout passes first it returns a *DrainBlockedError.
func (c *Client) Drain(ctx context.Context, machine *snapshot.Object, options DrainOptions) error {
	if options.Progress == nil {
		options.Progress = func(string) {}
	}
	if why := drainExcused(machine); why != "" {
		options.Progress("not draining, because " + why)
		return nil
	}
	node, err := c.nodeOf(ctx, machine)
	if node == nil {
		return err
	}
	rules, err := c.readDrainRules(ctx, machine)
	if err != nil {
		return err
	}
	if !node.Spec.Unschedulable {
		if err := c.guest.patch(ctx, refOf("v1", "Node", node), nil, map[string]any{"unschedulable": true}); err != nil {
			return fmt.Errorf("cordoning Node %s: %w", node.Name, classify(err))
		}
		options.Progress("cordoned Node " + node.Name)
	}

	start, own := time.Now(), drainTimeout(machine)
	timeout := cmp.Or(options.Timeout, own, DefaultDrainTimeout)
	for said := ""; ; {
		holding, err := c.evict(ctx, machine, rules)
		switch {
		case err != nil:
			return cmp.Or(ctx.Err(), err)
		case len(holding) == 0:
			options.Progress("drained Node " + node.Name)
			return nil
		case own > 0 && time.Since(cmp.Or(machine.Deleted, start)) >= own:
			options.Progress(fmt.Sprintf("the Machine's drain time-out of %s has passed; leaving %s", short(own), summarise(holding)))
			return nil
		case time.Since(start) >= timeout:
			return &DrainBlockedError{Node: node.Name, After: time.Since(start), Pods: holding}
		}
		if line := summarise(holding); line != said {
			said = line
			options.Progress("draining Node " + node.Name + ": " + line)
		}
		if err := clock.Sleep(ctx, cmp.Or(options.Interval, defaultInterval)); err != nil {
			return err
		}
	}
}

// evict makes one round of evictions and returns what still holds the Node. The
// library's own loop is not used: it retries by name, and so can evict a Pod's
// replacement from another Node, and it knows neither order nor waiting for completion.
func (c *Client) evict(ctx context.Context, machine *snapshot.Object, rules drainRules) (holding []string, err error) {
	// The Node can go or fall silent while it is being drained.
	node, err := c.nodeOf(ctx, machine)
	if node == nil {
		return nil, err
	}
	helper := &drain.Helper{
		Ctx: ctx, Client: c.guest, Out: io.Discard, ErrOut: io.Discard,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true, GracePeriodSeconds: -1,
	}
	if readiness(node) == corev1.ConditionUnknown {
		// No kubelet will confirm that a Pod has ended.
		helper.GracePeriodSeconds, helper.SkipWaitForDeleteTimeoutSeconds = 1, 1
	}
	pods, failures := helper.GetPodsForDeletion(node.Name)
	if len(failures) > 0 {
		if err = errors.Join(failures...); pods == nil {
			err = classify(err)
		}
		return nil, fmt.Errorf("listing the Pods of Node %s: %w", node.Name, err)
	}
	evict, await := rules.next(pods.Pods())
	for _, pod := range evict {
		state := "evicted"
		switch err := classify(helper.EvictPod(pod, policyv1.SchemeGroupVersion)); {
		case unreachable(err):
			// A budget that is not yet computed makes the client retry until its time-out.
			// If the guest is dead, the next round's first read says so.
			state = "its eviction got no answer"
		case err != nil && !apierrors.IsNotFound(err):
			state = err.Error()
		}
		holding = append(holding, fmt.Sprintf("Pod %s/%s (%s)", pod.Namespace, pod.Name, state))
	}
	for _, pod := range await {
		holding = append(holding, fmt.Sprintf("Pod %s/%s (waiting for it to end)", pod.Namespace, pod.Name))
	}
	return holding, nil
}

func (c *Client) readDrainRules(ctx context.Context, machine *snapshot.Object) (drainRules, error) {
	var d drainRules
	cluster, doubt, err := c.readCluster(ctx)
	if err != nil {
		return d, err
	}
	if why := cmp.Or(doubt, suspended(machine)); why != "" {
		return d, refuse("not draining the Node of %s: %s", machine, why)
	}
	kind := schema.GroupVersionKind{Group: cluster.Kind.Group, Version: cluster.Version, Kind: "MachineDrainRule"}
	objects, err := c.management.listIfServed(ctx, kind, machine.Namespace)
	if err != nil {
		return d, fmt.Errorf("listing MachineDrainRules in %s: %w", machine.Namespace, err)
	}
	if d.rules, err = rulesFor(objects, machine, cluster); len(d.rules) == 0 {
		return d, err
	}
	namespaces, err := listAll[corev1.Namespace](ctx, c.guest.CoreV1().Namespaces().List)
	if err != nil {
		return d, fmt.Errorf("listing Namespaces: %w", classify(err))
	}
	d.namespaces = map[string]map[string]string{}
	for _, namespace := range namespaces {
		d.namespaces[namespace.Name] = namespace.Labels
	}
	return d, nil
}

func summarise(pods []string) string {
	const shown = 3
	if len(pods) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(pods[:shown], ", "), len(pods)-shown)
	}
	return strings.Join(pods, ", ")
}
