// Package faults_test runs the seeded schedules of package faults against moto.
package faults_test

import (
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/faults"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/moto"
	"github.com/teardown/teardown/test/standin/provider"
)

var env *fixture.Env

func TestMain(m *testing.M) {
	fixture.Main(m, &env, fixture.Options{NoControllers: true, RecordsInFiles: true, ControlPlane: controlplane.Options{NoControllerManager: true}})
}

type trial struct {
	*faults.Trial
	account     *moto.Account
	credentials string
	bystander   string
}

func start(t *testing.T, server *moto.Server) *trial {
	account := server.NewAccount()
	name := env.Name("aws")
	seeder := account.Seed(t, moto.Owned(name))
	vpc := seeder.VPC()
	subnet := seeder.Subnet(vpc, 0)
	// A sweep spares instances outside the network that the cluster names.
	inNetwork := func(o *fixture.Object) {
		spec, err := json.Marshal(o.Spec)
		if text := string(spec); err == nil && strings.Contains(text, fixture.VPC) {
			o.Spec = nil
			err = json.Unmarshal([]byte(strings.NewReplacer(fixture.VPC, vpc, fixture.Subnet, subnet).Replace(text)), &o.Spec)
		}
		if err != nil {
			t.Error(err)
		}
	}
	c := env.Hosted(t, fixture.Spec{
		Name: name, InfraID: name, Platform: kinds.AWS, Account: account.ID, Region: moto.Region, Machines: 2, Static: true, Customize: inNetwork,
		Cloud: provider.Hooks{OnCreate: func(provider.Instance) string { return "aws:///" + moto.Zone + "/" + seeder.Instance(subnet) }},
	})
	c.MarkDeleting(t)
	tr := &trial{faults.NewTrial(t, env, c), account, account.CredentialsFile(t), account.Seed(t, nil).Instance(subnet)}
	tr.User.Env = slices.Concat(tr.User.Env, server.Env())
	tr.Trouble = func(seed uint64) func() int {
		var struck atomic.Int64
		inject := func(fault moto.Fault) {
			answer := fault.Answer
			fault.Answer = func(w http.ResponseWriter, r *http.Request, c moto.Call, pass func(http.ResponseWriter)) {
				struck.Add(1)
				answer(w, r, c, pass)
			}
			account.Inject(fault)
		}
		random := rand.New(rand.NewPCG(seed, 1))
		lostReply := func(w http.ResponseWriter, r *http.Request, c moto.Call, pass func(http.ResponseWriter)) {
			pass(httptest.NewRecorder())
			moto.Drop(w, r, c, pass)
		}
		answers := []moto.Answer{moto.Forbidden, moto.Throttled(1), moto.Error(http.StatusInternalServerError, "InternalError", "injected"), moto.Drop}
		inject(moto.Fault{Match: moto.IsWrite, Answer: lostReply, Times: 1})
		for range 3 {
			inject(moto.Fault{Answer: answers[random.IntN(len(answers))], After: random.IntN(5), Times: 1 + random.IntN(3)})
		}
		// Those above may all wait for a call that never comes.
		inject(moto.Fault{Answer: moto.Throttled(1), Times: 1})
		return func() int {
			account.Heal()
			return int(struck.Load())
		}
	}
	return tr
}

func TestSchedules(t *testing.T) {
	server := moto.Start(t)
	gone := func(t *testing.T) *faults.Trial {
		tr := start(t, server)
		tr.account.Seed(t, nil).Terminate(tr.Instances[0].Resources[0])
		tr.Referee.MayRelease = func(uid types.UID, _ string) bool { return uid == tr.InfraMachines[0].UID }
		tr.Command, tr.Code = tr.Args("finish", "--grounds", "Gone", "--grace-period", "0", "--aws-creds", tr.credentials), 3
		tr.Verify = func() {
			env.AssertGone(t, tr.InfraMachines[0])
			env.AssertHeld(t, kinds.ProviderFinalizer(kinds.AWS.Machine()), tr.InfraMachines[1])
		}
		return tr.Trial
	}
	sweep := func(t *testing.T) *faults.Trial {
		tr := start(t, server)
		tr.User.Run(tr.Args("finish", faults.Force...)...).Expect(0)
		tr.Command = tr.Args("leaks sweep", "--aws-creds", tr.credentials)
		tr.Verify = func() {
			live := tr.account.Live(t)
			if !live[tr.bystander] || slices.ContainsFunc(tr.Resources(), func(id string) bool { return live[id] }) {
				t.Errorf("of %v and the bystander %s, these are left: %v", tr.Resources(), tr.bystander, live)
			}
		}
		return tr.Trial
	}
	faults.RunSchedules(t, 2, faults.Scenario{Name: "gone", Start: gone}, faults.Scenario{Name: "sweep", Start: sweep})
}
