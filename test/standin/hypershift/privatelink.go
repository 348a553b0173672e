package hypershift

import (
	"context"
	"slices"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

func (s *StandIn) privateLinkLoops(link kinds.PrivateLink) []standin.Loop {
	operator := func(ctx context.Context, o *standin.Object) (bool, error) {
		if !standin.Deleting(o) || s.Operators.Get(o.GetNamespace()).LinkServiceStuck {
			return standin.Deleting(o), nil
		}
		return false, s.api.Release(ctx, o, link.Operator)
	}
	controlPlaneOperator := func(ctx context.Context, o *standin.Object) (bool, error) {
		if !standin.Deleting(o) || s.Operators.Get(o.GetNamespace()).PrivateLinkStuck {
			return standin.Deleting(o), nil
		}
		return false, s.api.Release(ctx, o, link.ControlPlaneOperator)
	}
	return []standin.Loop{
		{Kind: link.Kind, Controller: standin.Operator, Reconcile: operator},
		{Kind: link.Kind, Controller: standin.ControlPlaneOperator, Reconcile: controlPlaneOperator},
	}
}

// removeAzureEndpoints runs while the HostedControlPlane still holds the
// namespace, because nothing later waits for an AzurePrivateLinkService. With
// none left, nothing upstream removes the finalizer either.
func (s *StandIn) removeAzureEndpoints(ctx context.Context, hcp *standin.Object) (bool, error) {
	if !slices.Contains(hcp.GetFinalizers(), kinds.AzureEndpointFinalizer) {
		return false, nil
	}
	links, err := s.api.List(ctx, kinds.AzurePrivateLinkService, hcp.GetNamespace(), nil)
	if err != nil || len(links) == 0 || s.Operators.Get(hcp.GetNamespace()).PrivateLinkStuck {
		return true, err
	}
	for _, link := range links {
		if err := s.api.Release(ctx, link, kinds.PrivateLinks[kinds.Azure].ControlPlaneOperator); err != nil {
			return true, err
		}
	}
	return false, s.api.Release(ctx, hcp, kinds.AzureEndpointFinalizer)
}
