package waitgraph_test

import (
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
)

func TestServiceOperatorPolicyComesFromTheObjectThenItsNamespace(t *testing.T) {
	annotated := func(policy string) string {
		if policy == "" {
			return "annotations: {}"
		}
		return "annotations: {serviceoperator.azure.com/reconcile-policy: " + policy + "}"
	}
	for name, c := range map[string]struct {
		object, namespace string
		forbidden         []string
		retained, managed bool
		incomplete        bool
	}{
		"the operator's default":           {},
		"manage on the object":             {object: "manage", managed: true},
		"manage on the Namespace":          {namespace: "manage", managed: true},
		"skip on the object":               {object: "skip", retained: true},
		"skip on the Namespace":            {namespace: "skip", retained: true},
		"detach on the Namespace":          {namespace: "detach-on-delete", retained: true},
		"the object's manage wins":         {object: "manage", namespace: "skip", managed: true},
		"the object's detach wins":         {object: "detach-on-delete", namespace: "manage", retained: true},
		"a policy that does not exist":     {object: "delete", namespace: "manage"},
		"an unread Namespace":              {namespace: "manage", forbidden: []string{"Namespace"}, retained: true, incomplete: true},
		"an unread one that cannot matter": {object: "manage", forbidden: []string{"Namespace"}, managed: true},
	} {
		for _, kind := range []string{"FlexibleServer.dbforpostgresql.azure.com", "ResourceGroup.resources.azure.com"} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				g := build(t, kind+" n/db {finalizers: [serviceoperator.azure.com/finalizer], status: {id: /db}, "+annotated(c.object)+"}\n"+
					"Namespace n {"+annotated(c.namespace)+"}", c.forbidden...)
				guarded := g.Guards(g.Target.Object, g.Target.Object.Finalizers[0])
				if len(guarded.Resources) != 1 {
					t.Fatalf("got %+v", guarded)
				}
				got := guarded.Resources[0]
				if (got.State == v1alpha1.ResourceRetained) != c.retained || got.Managed != c.managed || guarded.Complete == c.incomplete {
					t.Errorf("got %+v, want %+v", guarded, c)
				}
			})
		}
	}
}

func TestAnAzureClusterThatReachesBeyondItsGroupIsNotComplete(t *testing.T) {
	for network, complete := range map[string]bool{
		"{name: v}":                          true,
		"{name: v, resourceGroup: G}":        true,
		"{name: v, peerings: []}":            true,
		"{name: v, resourceGroup: networks}": false,
		"{name: v, peerings: [{resourceGroup: hub, remoteVnetName: hub}]}": false,
	} {
		g := build(t, "AzureCluster n/c {spec: {subscriptionID: s, resourceGroup: g, networkSpec: {vnet: "+network+"}}}")
		if got := g.Guards(g.Target.Object, g.Target.Object.Finalizers[0]).Complete; got != complete {
			t.Errorf("with the network %s, Complete is %t", network, got)
		}
	}
}
