package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/kubectl/pkg/drain"

	"github.com/teardown/teardown/internal/clock"
	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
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

// Drain cordons a Machine's Node and evicts its Pods as Cluster API would. When the
// Machine's own drain time-out passes it returns nil, since that lets the deletion
// go on; when options.Timeout passes first it returns a *DrainBlockedError.
func (c *Client) Drain(ctx context.Context, machine *snapshot.Object, options DrainOptions) error {
	if options.Progress == nil {
		options.Progress = func(string) {}
	}
	if why := workload.DrainExcused(machine); why != "" {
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
		if err := c.guest.patch(ctx, workload.RefOf("v1", "Node", node), nil, map[string]any{"unschedulable": true}); err != nil {
			return fmt.Errorf("cordoning Node %s: %w", node.Name, classify(err))
		}
		options.Progress("cordoned Node " + node.Name)
	}

	start, own := time.Now(), workload.DrainTimeout(machine)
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
			options.Progress(fmt.Sprintf("the Machine's drain time-out of %s has passed; leaving %s", workload.Short(own), humanize.Some(holding, 3)))
			return nil
		case time.Since(start) >= timeout:
			return &workload.DrainBlockedError{Node: node.Name, After: time.Since(start), Pods: holding}
		}
		if line := humanize.Some(holding, 3); line != said {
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
func (c *Client) evict(ctx context.Context, machine *snapshot.Object, rules workload.DrainRules) (holding []string, err error) {
	// The Node can go or fall silent while it is being drained.
	node, err := c.nodeOf(ctx, machine)
	if node == nil {
		return nil, err
	}
	helper := &drain.Helper{
		Ctx: ctx, Client: c.guest, Out: io.Discard, ErrOut: io.Discard,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true, GracePeriodSeconds: -1,
	}
	if workload.Readiness(node) == corev1.ConditionUnknown {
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
	evict, await := rules.Next(pods.Pods())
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

func (c *Client) readDrainRules(ctx context.Context, machine *snapshot.Object) (workload.DrainRules, error) {
	var d workload.DrainRules
	cluster, doubt, err := c.readCluster(ctx)
	if err != nil {
		return d, err
	}
	if why := cmp.Or(doubt, workload.Suspended(machine)); why != "" {
		return d, workload.Refuse("not draining the Node of %s: %s", machine, why)
	}
	kind := schema.GroupVersionKind{Group: cluster.Kind.Group, Version: cluster.Version, Kind: "MachineDrainRule"}
	objects, err := c.management.listIfServed(ctx, kind, machine.Namespace)
	if err != nil {
		return d, fmt.Errorf("listing MachineDrainRules in %s: %w", machine.Namespace, err)
	}
	if d.Rules, err = workload.RulesFor(objects, machine, cluster); len(d.Rules) == 0 {
		return d, err
	}
	namespaces, err := listAll[corev1.Namespace](ctx, c.guest.CoreV1().Namespaces().List)
	if err != nil {
		return d, fmt.Errorf("listing Namespaces: %w", classify(err))
	}
	d.Namespaces = map[string]map[string]string{}
	for _, namespace := range namespaces {
		d.Namespaces[namespace.Name] = namespace.Labels
	}
	return d, nil
}
