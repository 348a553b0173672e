package faults

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/standin/azure"
)

// azureTrial has the cluster's machines in the stand-in, which is behind a proxy of its own.
type azureTrial struct {
	*Trial
	cloud    *azure.Server
	front    *faultproxy.Proxy
	machines []azure.MachineIDs
	// spared must outlast every run.
	spared []string
}

func inAzure(t *testing.T, c *fixture.Cluster) *azureTrial {
	tr := &azureTrial{Trial: trial(t, still, c), cloud: azure.New(t)}
	fixture.Must(t, tr.cloud.UseSubscription(fixture.AzureSubscription))
	for _, instance := range c.Instances {
		tr.machines = append(tr.machines, tr.cloud.AddMachine(azure.Machine{Group: c.ResourceGroup, Name: instance.Name, Cluster: c.InfraID}))
	}
	tr.spared = tr.cloud.AddMachine(azure.Machine{Group: "neighbour", Name: "neighbour-0", Cluster: "neighbour"}).All()
	t.Cleanup(func() { tr.assertExist(t, true, tr.spared...) })

	tr.front = faultproxy.New(t, tr.cloud.URL, tr.cloud.Client().Transport)
	tr.front.Check = func(r *faultproxy.Request) {
		err := fixture.Try(func(t fixture.T) {
			if r.Method == http.MethodDelete && !strings.Contains(strings.ToLower(tr.Referee.Record(t)), strings.ToLower(r.URL.Path)) {
				t.Fatalf("the record does not name it")
			}
		})
		if err != nil {
			tr.Referee.Breach(fmt.Errorf("%s: %w", r, err))
		}
	}
	environment, err := os.ReadFile(tr.cloud.EnvironmentFile)
	fixture.Must(t, err)
	path := filepath.Join(tr.User.Home, "azure-environment.json")
	fixture.Must(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(environment), tr.cloud.URL, tr.front.URL)), 0o600))
	trusted := filepath.Join(tr.User.Home, "azure-ca.pem")
	fixture.Must(t, os.WriteFile(trusted, tr.front.CA(), 0o600))
	tr.User.Env = append(tr.User.Env, "AZURE_ENVIRONMENT_FILEPATH="+path, "SSL_CERT_FILE="+trusted)
	tr.Trouble = tr.trouble
	return tr
}

func (tr *azureTrial) trouble(seed uint64) (heal func() int) {
	random := rand.New(rand.NewPCG(seed, 1))
	faults := []azure.Fault{
		azure.Forbidden(""), azure.Forbidden("virtualMachines"), azure.Throttled(1, 1), azure.Outage(), {Drop: true},
		{Status: http.StatusNotFound}, {Method: http.MethodDelete, Late: true, Code: "InternalExecutionError"},
		{Method: http.MethodDelete, Status: http.StatusConflict, Code: "ScopeLocked"},
	}
	for range 3 {
		fault := faults[random.IntN(len(faults))]
		fault.After, fault.Times = random.IntN(8), 1+random.IntN(3)
		tr.cloud.Inject(fault)
	}
	// Those above may all wait for a request that never comes.
	tr.cloud.Inject(azure.Throttled(1, 1))
	tr.cloud.SetPageSize(1 + random.IntN(4))
	schedule := faultproxy.NewSchedule(seed)
	tr.front.Set(faultproxy.Rules{Before: func(r *faultproxy.Request) faultproxy.Fault {
		if r.Method == http.MethodDelete && schedule.Next(r) != faultproxy.None {
			return faultproxy.LostReply
		}
		return faultproxy.None
	}})
	return func() int {
		tr.cloud.Heal()
		tr.front.Set(faultproxy.Rules{})
		return tr.cloud.Struck() + tr.front.Injected()[faultproxy.LostReply]
	}
}

func (tr *azureTrial) assertExist(t *testing.T, want bool, ids ...string) {
	t.Helper()
	for _, id := range ids {
		if tr.cloud.Exists(id) != want {
			t.Errorf("%s exists: %t, want %t", id, !want, want)
		}
	}
}

// goneInAzure has one machine that is gone, one that runs, and one that has left its disk.
func goneInAzure(t *testing.T) *Trial {
	tr := inAzure(t, stuck(t, still, fixture.Spec{Machines: 3}))
	tr.cloud.Remove(append(tr.machines[0].All(), tr.machines[2].VM, tr.machines[2].NIC)...)
	tr.Referee.MayRelease = func(uid types.UID, _ string) bool { return uid == tr.InfraMachines[0].UID }
	tr.Command, tr.Code = tr.Args("finish", "--grounds", "Gone", "--grace-period", "0", "--azure-creds", tr.cloud.CredentialsFile), 3
	tr.Verify = func() {
		still.AssertGone(t, tr.InfraMachines[0])
		still.AssertHeld(t, providerFinalizer, tr.InfraMachines[1:]...)
	}
	return tr.Trial
}

// withInfra destroys a live cluster whose controllers are dead, and so makes every kind of write.
func withInfra(t *testing.T) *azureTrial {
	name := still.Name("infra")
	tr := inAzure(t, still.Hosted(t, fixture.Spec{Name: name, InfraID: name + "-x", ResourceGroup: name + "-" + name + "-x", Machines: 1, Static: true}))
	ids := tr.cloud.AddHosted(azure.Hosted{Name: name, InfraID: tr.InfraID})
	tr.spared = append(tr.spared, ids.PublicZone)
	tr.Referee.Infra = true
	tr.Command = append(tr.Args("destroy", Force...), "--infra", "--dns-zone-rg-name", "dns", "--azure-creds", tr.cloud.CredentialsFile)
	tr.Verify = func() {
		tr.AssertFinished()
		tr.assertExist(t, false, ids.Group, ids.NetworkGroup, ids.SecurityGroup, ids.Record, tr.machines[0].VM)
	}
	return tr
}

// swept has released its machines, and shares their group with another cluster's.
func swept(t *testing.T) *azureTrial {
	tr := inAzure(t, stuck(t, still, fixture.Spec{}))
	tr.spared = append(tr.spared, tr.cloud.AddMachine(azure.Machine{Group: tr.ResourceGroup, Name: "lodger-0", Cluster: "lodger"}).All()...)
	tr.User.Run(tr.Args("finish", "--failed-after", "0s", "--grace-period", "0")...).Expect(3)
	tr.Command = tr.Args("leaks sweep", "--azure-creds", tr.cloud.CredentialsFile)
	tr.Verify = func() {
		for _, machine := range tr.machines {
			tr.assertExist(t, false, machine.All()...)
		}
		if leaks := tr.Record().Get("status.leaks").Int(); leaks != 0 {
			t.Errorf("the record still counts %d leaks", leaks)
		}
	}
	return tr
}
