package remote

import (
	"context"
	"slices"
	"strings"

	"github.com/samber/lo"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/workload"
)

// ReadDrains says what would refuse the drain of Machines that go together. It only reads, and reports a failure as Unread.
func (a Access) ReadDrains(ctx context.Context, target workload.Target, machines []*snapshot.Object) workload.Drains {
	var drains workload.Drains
	c, err := Connect(ctx, a, target)
	if err == nil {
		drains, err = c.readDrains(ctx, machines)
	}
	if err != nil {
		// The commands that only read have no such flag.
		unread := workload.Drain{Unread: strings.TrimSuffix(err.Error(), otherWayIn)}
		return lo.SliceToMap(machines, func(machine *snapshot.Object) (types.UID, workload.Drain) { return machine.UID, unread })
	}
	return drains
}

func (c *Client) readDrains(ctx context.Context, machines []*snapshot.Object) (workload.Drains, error) {
	all, err := listAll[policyv1.PodDisruptionBudget](ctx, c.server.PolicyV1().PodDisruptionBudgets("").List, everything)
	if err != nil {
		return nil, failed(err, "listing", "PodDisruptionBudgets")
	}
	nodes, err := c.nodes(ctx)
	if err != nil {
		return nil, err
	}
	budgets := workload.Budgets{All: all, NoNodeStays: lo.EveryBy(nodes, func(node *corev1.Node) bool {
		return slices.ContainsFunc(machines, func(machine *snapshot.Object) bool { return workload.IsNodeOf(node, machine) })
	})}
	drains := workload.Drains{}
	for _, machine := range machines {
		drains[machine.UID] = workload.Drain{}
		node, found := lo.Find(nodes, func(node *corev1.Node) bool { return workload.IsNodeOf(node, machine) })
		if !found || len(all) == 0 {
			continue
		}
		rules, err := c.readDrainRules(ctx, machine)
		if err != nil {
			return nil, err
		}
		onNode := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("spec.nodeName", node.Name).String()}
		pods, err := listAll[corev1.Pod](ctx, c.server.CoreV1().Pods("").List, onNode)
		if err != nil {
			return nil, failed(err, "listing", "Pods")
		}
		drains[machine.UID] = workload.Drain{Refusals: budgets.Refusals(pods, rules)}
	}
	return drains, nil
}
