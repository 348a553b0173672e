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
func (d *deletion) awsCredentialsValid() bool {
	return standin.ConditionOf(d.hc, "ValidOIDCConfiguration").Status == "True" &&
		standin.ConditionOf(d.hc, identityProvider).Status == "True"
}

func (d *deletion) orphanMachines(ctx context.Context) error {
	_, managed, _ := unstructured.NestedMap(d.hc.Object, "spec", "platform", "azure", "azureAuthenticationConfig", "managedIdentities")
	switch {
	case platformOf(d.hc) == kinds.AWS && !d.awsCredentialsValid():
		return d.strip(ctx, kinds.AWS.Machine(), (*standin.Object).GetFinalizers)
	case platformOf(d.hc) == kinds.Azure && managed:
		return d.strip(ctx, kinds.Azure.Machine(), func(machine *standin.Object) []string {
			age := time.Since(machine.GetDeletionTimestamp().Time)
			if age < cmp.Or(d.OrphanAfter, 10*time.Minute) || standin.ConditionOf(machine, "Ready").Reason != "DeletionFailed" {
				return nil
			}
			return []string{kinds.ProviderFinalizer(kinds.Azure.Machine())}
		})
	}
	return nil
}

func (d *deletion) orphanEndpointServices(ctx context.Context) error {
	if !d.Orphan || d.awsCredentialsValid() {
		return nil
	}
	return d.strip(ctx, kinds.AWSEndpointService, func(*standin.Object) []string {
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
