package hypershift

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

const identityProvider = "ValidAWSIdentityProvider"

// awsCredentialsValid is false for Unknown too, as upstream has it.
func awsCredentialsValid(hc *standin.Object) bool {
	return standin.ConditionOf(hc, "ValidOIDCConfiguration").Status == "True" &&
		standin.ConditionOf(hc, identityProvider).Status == "True"
}

func (o Operator) overdue(since time.Time) bool {
	return time.Since(since) >= cmp.Or(o.OrphanAfter, 10*time.Minute)
}

// abandonsAzure judges a deleting AzureMachine. The error does not matter. provider is nil if that Deployment is missing.
func (o Operator) abandonsAzure(hc, machine, provider *standin.Object) bool {
	if !o.overdue(machine.GetDeletionTimestamp().Time) {
		return false
	}
	ready := standin.ConditionOf(machine, "Ready")
	failed := ready.Status == "False" && ready.Reason == "DeletionFailed"
	if o.ManagedIdentitiesOnly {
		_, managed, _ := unstructured.NestedMap(hc.Object, "spec", "platform", "azure", "azureAuthenticationConfig", "managedIdentities")
		return managed && failed
	}
	if failed || provider == nil {
		return true
	}
	available := standin.ConditionOf(provider, "Available")
	return available.Status == "False" && o.overdue(available.Since)
}

// abandonsEndpoint judges a deleting AWSEndpointService.
func (o Operator) abandonsEndpoint(hc, service *standin.Object) bool {
	return !awsCredentialsValid(hc) || o.overdue(service.GetDeletionTimestamp().Time)
}

func (d *deletion) orphanMachines(ctx context.Context) error {
	switch platform := platformOf(d.hc); {
	case platform == kinds.AWS && !awsCredentialsValid(d.hc):
		return d.strip(ctx, platform.Machine(), (*standin.Object).GetFinalizers)
	case platform == kinds.Azure:
		provider, err := d.Find(ctx, kinds.Deployment, d.namespace, string(standin.Provider))
		if err != nil {
			return err
		}
		return d.strip(ctx, platform.Machine(), func(machine *standin.Object) []string {
			if !d.abandonsAzure(d.hc, machine, provider) {
				return nil
			}
			return []string{kinds.ProviderFinalizer(platform.Machine())}
		})
	}
	return nil
}

func (d *deletion) orphanEndpointServices(ctx context.Context) error {
	return d.strip(ctx, kinds.AWSEndpointService, func(service *standin.Object) []string {
		if !d.Orphan || !d.abandonsEndpoint(d.hc, service) {
			return nil
		}
		return []string{kinds.PrivateLinks[kinds.AWS].ControlPlaneOperator}
	})
}

// strip removes the chosen finalizers from each deleting object of a kind.
func (d *deletion) strip(ctx context.Context, kind schema.GroupVersionKind, choose func(*standin.Object) []string) error {
	objects, err := d.List(ctx, kind, d.namespace, standin.Deleting)
	if err != nil {
		return err
	}
	for _, o := range objects {
		if err := d.Release(ctx, o, choose(o)...); err != nil {
			return err
		}
	}
	return nil
}
