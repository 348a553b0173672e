package hypershift

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func (s *StandIn) nodePool(ctx context.Context, pool *standin.Object) (bool, error) {
	if !standin.Deleting(pool) || !slices.Contains(pool.GetFinalizers(), kinds.HyperShiftFinalizer) {
		return false, nil
	}
	namespace := poolNamespace(pool)
	inPool := func(o *standin.Object) bool {
		return o.GetAnnotations()[kinds.H+"nodePool"] == pool.GetNamespace()+"/"+pool.GetName()
	}
	if platform := platformOf(pool); platform.HasMachines() {
		if _, err := s.api.DeleteAll(ctx, platform.MachineTemplate(), namespace, inPool); err != nil {
			return false, err
		}
	}
	for _, kind := range []schema.GroupVersionKind{kinds.MachineDeployment, kinds.MachineSet} {
		if _, err := s.api.Delete(ctx, kind, namespace, pool.GetName()); err != nil {
			return false, err
		}
	}
	if machines, err := s.api.List(ctx, kinds.Machine, namespace, inPool); len(machines) > 0 || err != nil {
		return true, err
	}
	if _, err := s.api.DeleteAll(ctx, kinds.Secret, namespace, inPool); err != nil {
		return false, err
	}
	return false, s.api.Release(ctx, pool, kinds.HyperShiftFinalizer)
}
