package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/kubectl/pkg/drain"

	"github.com/teardown/teardown/internal/humanize"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/workload"
)

// DrainOptions steers Drain. Only Progress is required.
type DrainOptions struct {
	// Timeout is when Drain fails; zero means the Machine's own limit, or else ten minutes.
	Timeout time.Duration
	// Interval is the time between rounds of evictions.
	Interval time.Duration
	Progress func(message string)
}

// Drain cordons a Machine's Node and evicts its Pods as Cluster API would. When the
// Machine's own drain time-out passes it returns nil, since that lets the deletion
// go on; when options.Timeout passes first it returns a *DrainBlockedError.
func (c *Client) Drain(ctx context.Context, machine *snapshot.Object, options DrainOptions) error {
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
		if err := c.server.patch(ctx, workload.RefOf("Node", node), nil, mergePatch{"unschedulable": true}); err != nil {
			return fmt.Errorf("cordoning Node %s: %w", node.Name, err)
		}
		options.Progress("cordoned Node " + node.Name)
	}

	start, said := time.Now(), ""
	return wait.PollUntilContextCancel(ctx, cmp.Or(options.Interval, defaultInterval), true, func(ctx context.Context) (bool, error) {
		remaining, err := c.evict(ctx, machine, rules)
		line := humanize.Some(remaining, 3)
		leave, fail := workload.DrainTimeUp(machine, options.Timeout, start, time.Now())
		switch {
		case err != nil:
			return false, cmp.Or(ctx.Err(), err)
		case len(remaining) == 0:
			options.Progress("drained Node " + node.Name)
			return true, nil
		case leave:
			options.Progress("the Machine's drain time-out of " + humanize.Age(upstream.DrainTimeout(machine)) + " has passed; leaving " + line)
			return true, nil
		case fail:
			return false, &workload.DrainBlockedError{Node: node.Name, After: time.Since(start), Pods: remaining}
		case line != said:
			said = line
			options.Progress("draining Node " + node.Name + ": " + line)
		}
		return false, nil
	})
}

// evict makes one round of evictions and returns the Pods that remain, each with its reason.
// The library's own loop is not used: it retries by name, and so can evict a Pod's
// replacement from another Node, and it knows neither order nor waiting for completion.
func (c *Client) evict(ctx context.Context, machine *snapshot.Object, rules workload.DrainRules) (remaining []string, err error) {
	// The Node can go or fall silent while it is being drained.
	node, err := c.nodeOf(ctx, machine)
	if node == nil {
		return nil, err
	}
	helper := &drain.Helper{
		Ctx: ctx, Client: c.server, Out: io.Discard, ErrOut: io.Discard,
		Force: true, IgnoreAllDaemonSets: true, DeleteEmptyDirData: true, GracePeriodSeconds: -1,
	}
	if workload.Readiness(node) == corev1.ConditionUnknown {
		// No kubelet will confirm that a Pod has ended.
		helper.GracePeriodSeconds, helper.SkipWaitForDeleteTimeoutSeconds = 1, 1
	}
	pods, failures := helper.GetPodsForDeletion(node.Name)
	if len(failures) > 0 {
		err = errors.Join(failures...)
		if pods == nil {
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
			// If the workload cluster is dead, the next round's first read says so.
			state = "its eviction got no answer"
		case err != nil && !apierrors.IsNotFound(err):
			state = err.Error()
		}
		remaining = append(remaining, fmt.Sprintf("Pod %s/%s (%s)", pod.Namespace, pod.Name, state))
	}
	for _, pod := range await {
		remaining = append(remaining, fmt.Sprintf("Pod %s/%s (waiting for it to end)", pod.Namespace, pod.Name))
	}
	return remaining, nil
}

func (c *Client) readDrainRules(ctx context.Context, machine *snapshot.Object) (rules workload.DrainRules, err error) {
	cluster, err := c.management.cluster(ctx)
	if err != nil {
		return rules, err
	}
	if why := cmp.Or(c.target.Doubt(cluster), workload.Suspended(machine)); why != "" {
		return rules, workload.Refuse("not draining the Node of %s: %s", machine, why)
	}
	objects, err := c.management.list(ctx, snapshot.Query{Kind: upstream.MachineDrainRule, Namespace: machine.Namespace})
	if err != nil {
		return rules, err
	}
	rules, err = workload.NewDrainRules(objects, machine, cluster)
	if len(rules.Rules) == 0 {
		return rules, err
	}
	namespaces, err := listAll[corev1.Namespace](ctx, c.server.CoreV1().Namespaces().List, everything)
	rules.Namespaces = lo.SliceToMap(namespaces, func(n *corev1.Namespace) (string, map[string]string) { return n.Name, n.Labels })
	return rules, failed(err, "listing", "Namespaces")
}
