// Package faults runs the binary through faultproxy: seeded schedules, kills,
// a full disk and races. A Referee judges every request of every test.
//
// TEARDOWN_SCHEDULES sets the number of schedules; `make faults` runs them all.
package faults

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/test/faultproxy"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// Force are the flags with which force begins at once and waits for no controller.
var Force = []string{"--force", "--grace-period", "0", "--settle", "0s"}

// Trial is one cluster, one user, and the proxy between them.
type Trial struct {
	*fixture.Cluster
	Env     *fixture.Env
	Proxy   *faultproxy.Proxy
	Referee *faultproxy.Referee
	User    *product.User

	// Command is what is run again and again. It has converged when it exits with Code and Verify passes.
	Command []string
	Code    int
	Verify  func()
	// Done is for a command that runs until it is stopped, and says when to stop it.
	Done func() bool
	// Trouble injects a cloud's faults, and returns what ends them and counts those that struck. It may be nil.
	Trouble func(seed uint64) (heal func() (struck int))

	t testing.TB
}

// NewTrial puts a proxy and a referee in front of a cluster.
func NewTrial(t *testing.T, env *fixture.Env, c *fixture.Cluster) *Trial {
	t.Helper()
	tr := &Trial{Cluster: c, Env: env, Proxy: faultproxy.Kubernetes(t, env.Config), t: t}
	tr.User = product.New(t, tr.Proxy.Kubeconfig)
	tr.Referee = &faultproxy.Referee{
		Env: env, Cluster: c, RecordDir: filepath.Join(tr.User.StateDir, "teardown", "records"),
		Breach: func(err error) { t.Errorf("invariant broken: %v", err) },
	}
	tr.Proxy.Check = tr.Referee.Check
	tr.Verify = tr.AssertFinished
	// A request that is still being judged must not outlast the user's folder.
	t.Cleanup(tr.Proxy.Close)
	return tr
}

// Args is a verb on the target, with no prompt.
func (tr *Trial) Args(verb string, flags ...string) []string {
	return slices.Concat(strings.Fields(verb), []string{"hc/" + tr.Name, "-n", tr.Namespace, "--yes"}, flags)
}

// Record is the record file as it stands.
func (tr *Trial) Record() gjson.Result { return gjson.Parse(tr.Referee.Record(tr.t)) }

// AssertFinished fails unless the cluster has left no key and its record is closed.
func (tr *Trial) AssertFinished() {
	tr.t.Helper()
	tr.WaitGone(tr.t)
	if state := tr.Record().Get("status.state").Str; state != "Gone" {
		tr.t.Fatalf("the record's state is %q, want Gone", state)
	}
}

const (
	// converging allows for a starved machine: a forced run has some twenty layers, and many share the cores.
	converging = 20 * time.Minute
	// enduring is how long a command that never ends is left among faults, some of which it waits out for minutes.
	enduring = 20 * time.Second
)

func (tr *Trial) run(patience time.Duration) product.Result {
	tr.t.Helper()
	run := tr.User.Start(tr.Command...)
	run.Timeout = converging
	if tr.Done != nil {
		// Before its first line it may not yet handle signals.
		for run.Running() && run.Output().Stderr == "" {
			time.Sleep(20 * time.Millisecond)
		}
		for began := time.Now(); run.Running() && !tr.Done() && time.Since(began) < patience; {
			time.Sleep(200 * time.Millisecond)
		}
		if run.Running() {
			run.Signal(syscall.SIGTERM)
		}
	}
	return run.Wait()
}

// Converge runs the command with no faults, and checks where that leads.
func (tr *Trial) Converge() {
	tr.t.Helper()
	tr.Proxy.Set(faultproxy.Rules{})
	result := tr.run(converging)
	tr.t.Log(result)
	result.Expect(tr.Code)
	tr.Verify()
	if strings.Contains(result.Stdout+result.Stderr+tr.Record().Raw, fixture.SecretValue) {
		tr.t.Error("a Secret's value was printed or recorded")
	}
}

// Endure runs the command under a seed's faults, twice if the first run fails, and then converges.
// It fails if the faults never struck, since the run then showed nothing.
func (tr *Trial) Endure(seed uint64) {
	tr.t.Helper()
	heal := func() int { return 0 }
	if tr.Trouble != nil {
		heal = tr.Trouble(seed)
	}
	schedule := faultproxy.NewSchedule(seed)
	tr.Proxy.Set(faultproxy.Rules{PageSize: []int{0, 0, 2, 20}[seed%4], Before: func(r *faultproxy.Request) faultproxy.Fault {
		fault := schedule.Next(r)
		// A run that cannot write its record in the API goes on with the file.
		if fault != faultproxy.None && r.IsRecord() {
			tr.Referee.RecordInAPI.Store(false)
		}
		return fault
	}})
	ranThrough := false
	for range 2 {
		result := tr.run(enduring)
		tr.t.Logf("%s\nfaults so far: %v", result, tr.Proxy.Injected())
		if !slices.Contains([]int{0, 1, 3}, result.Code) {
			tr.t.Fatalf("the run ended with code %d", result.Code)
		}
		if verb := tr.Command[0]; verb != "leaks" && tr.Done == nil && result.Code == 0 && tr.Env.Find(tr.t, tr.Target) != nil {
			tr.t.Fatal("the run succeeded, but the target is still there")
		}
		ranThrough = result.Code == tr.Code
		if ranThrough {
			break
		}
	}
	inCloud := heal()
	if len(tr.Proxy.Injected()) == 0 {
		tr.t.Fatal("the schedule injected no fault into a request to the API server")
	}
	// A run that the API server's faults cut short may not have reached the cloud.
	if tr.Trouble != nil && ranThrough && inCloud == 0 {
		tr.t.Fatal("the schedule injected no fault into a request to the cloud")
	}
	tr.Converge()
}

// Scenario sets a trial up.
type Scenario struct {
	Name  string
	Start func(t *testing.T) *Trial
}

// RunSchedules runs seeds from 1, taking the scenarios in turn: quick of them, or TEARDOWN_SCHEDULES.
func RunSchedules(t *testing.T, quick int, scenarios ...Scenario) {
	RunSeeds(t, quick, 1, func(t *testing.T, seed uint64) { inTurn(scenarios, seed).Start(t).Endure(seed) }, names(scenarios)...)
}

func inTurn[T any](choices []T, seed uint64) T { return choices[int(seed-1)%len(choices)] }

func names(scenarios []Scenario) (all []string) {
	for _, scenario := range scenarios {
		all = append(all, scenario.Name)
	}
	return all
}

// RunSeeds runs seeds from 1, each under the next name in turn: quick of them, or
// TEARDOWN_SCHEDULES divided by cost, which is higher for a test that starts a server of its own.
func RunSeeds(t *testing.T, quick, cost int, test func(t *testing.T, seed uint64), names ...string) {
	n, err := strconv.Atoi(cmp.Or(os.Getenv("TEARDOWN_SCHEDULES"), strconv.Itoa(quick*cost)))
	if err != nil {
		t.Fatalf("TEARDOWN_SCHEDULES: %v", err)
	}
	for i := range max(n/cost, 1) {
		seed := uint64(i + 1)
		t.Run(fmt.Sprintf("%s-%03d", inTurn(names, seed), seed), func(t *testing.T) {
			t.Parallel()
			test(t, seed)
		})
	}
}
