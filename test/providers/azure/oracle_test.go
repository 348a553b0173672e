package azure_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/oracle"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/azure"
	"github.com/teardown/teardown/test/standin/provider"
)

const serviceAddress = "192.0.2.1"

func TestTheRecordAgreesWithAzure(t *testing.T) {
	server, err := fixture.StartGuest(t.Context())
	fixture.Must(t, err)
	t.Cleanup(server.Stop)
	guest := &lentGuest{Env: server}
	oracle.Suite{
		Env: env, Target: "test-providers", Fates: oracle.MachineFates,
		Build: func(t *testing.T, c oracle.Case, spec fixture.Spec) oracle.Site {
			if c.Readable {
				spec.Guest = guest.borrow(t)
			}
			s := seeded(t, c, spec)
			return s.site(c, s.addGuestResources(c))
		},
	}.Run(t)
}

// lentGuest is a workload cluster that serves one seed at a time.
type lentGuest struct {
	*fixture.Env
	sync.Mutex
}

func (g *lentGuest) borrow(t *testing.T) *fixture.Env {
	g.Lock()
	t.Cleanup(g.Unlock)
	return g.Env
}

// seeded makes a case's cluster, with a CAPZ of its own. That has no AzureCluster
// controller, so a plain cluster's infrastructure is externally managed, as a hosted one's is.
func seeded(t *testing.T, c oracle.Case, spec fixture.Spec) *scene {
	s := &scene{t: t, user: product.New(t, env.Kubeconfig), cloud: azure.New(t)}
	s.user.Env = append(s.user.Env, s.cloud.Env()...)
	group, create := spec.Name+"-rg", env.Plain
	if c.Hosted {
		group, create = s.cloud.AddHosted(azure.Hosted{Name: spec.Name, InfraID: spec.InfraID}).GroupName, env.Hosted
	}
	s.cloud.AddMachine(azure.Machine{Group: group, Name: "billing", Cluster: "billing"})
	s.others = s.cloud.IDs()

	spec.Account, spec.ResourceGroup, spec.PublicIPs = azure.Subscription, group, c.Part == 3
	spec.Cloud.OnCreate = func(i provider.Instance) string {
		s.cloud.AddMachine(azure.Machine{Group: group, Name: i.Name, Cluster: spec.InfraID, PublicIP: spec.PublicIPs})
		return ""
	}
	customize := spec.Customize
	spec.Customize = func(o *fixture.Object) {
		customize(o)
		if o.Kind == kinds.Azure.Cluster() {
			o.Annotations, o.Finalizers = map[string]string{kinds.CAPI + "managed-by": "external"}, nil
			o.Spec["azureEnvironment"] = "AzurePublicCloud"
			o.Spec["identityRef"] = fixture.M{"kind": kinds.AzureClusterIdentity.Kind, "name": identity, "namespace": o.Namespace}
		}
	}
	s.Cluster = create(t, spec)
	env.Board.SetDead(s.CAPINamespace, true, standin.Provider)
	s.addIdentity()
	s.startProvider()
	return s
}

// addGuestResources makes what the workload cluster leaves, and where that has an API server, the objects that name it.
func (s *scene) addGuestResources(c oracle.Case) map[string]oracle.Resource {
	made := map[string]oracle.Resource{}
	name := func(o fixture.Object) {
		if s.Guest != nil {
			ref := s.Guest.Create(s.t, o)
			s.t.Cleanup(func() {
				s.Guest.Delete(s.t, ref)
				s.Guest.WaitGone(s.t, ref)
			})
		}
	}
	if c.Volume {
		id := s.cloud.AddVolume(s.ResourceGroup, "data", s.InfraID)
		made[id] = oracle.Resource{ID: id, FromGuest: true}
		name(fixture.Object{
			Kind: corev1.SchemeGroupVersion.WithKind("PersistentVolume"), Name: s.Name,
			Annotations: map[string]string{"pv.kubernetes.io/provisioned-by": "disk.csi.azure.com"},
			Spec: fixture.M{
				"accessModes": []string{"ReadWriteOnce"}, "capacity": fixture.M{"storage": "1Gi"}, "persistentVolumeReclaimPolicy": "Delete",
				"csi": fixture.M{"driver": "disk.csi.azure.com", "volumeHandle": id},
			},
		})
	}
	if c.LoadBalancer {
		id := s.cloud.AddServiceIP(s.ResourceGroup, "web", s.InfraID, serviceAddress, "")
		made[id] = oracle.Resource{ID: id, Address: serviceAddress, FromGuest: true}
		name(fixture.Object{
			Kind: kinds.Service, Namespace: "default", Name: "web",
			Spec:   fixture.M{"type": "LoadBalancer", "allocateLoadBalancerNodePorts": false, "ports": []fixture.M{{"port": 80}}},
			Status: fixture.M{"loadBalancer": fixture.M{"ingress": []fixture.M{{"ip": serviceAddress}}}},
		})
	}
	return made
}

func (s *scene) site(c oracle.Case, fromGuest map[string]oracle.Resource) oracle.Site {
	return oracle.Site{
		Cluster: s.Cluster, User: s.user, Heal: s.cloud.Heal,
		CredentialsFile: s.cloud.CredentialsFile, Credentials: []string{"--azure-creds", s.cloud.CredentialsFile},
		Refuse: func(i provider.Instance) {
			fault := azure.Forbidden(i.Resources[c.Part])
			fault.Method = http.MethodDelete
			s.cloud.Inject(fault)
		},
		Left: func() (left []oracle.Resource) {
			for _, id := range s.cloud.IDs() {
				if r, guests := fromGuest[id]; guests {
					left = append(left, r)
				} else if !slices.Contains(s.others, id) {
					left = append(left, oracle.Resource{ID: id})
				}
			}
			return left
		},
	}
}
