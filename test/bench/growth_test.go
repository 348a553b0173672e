//go:build linux

package bench_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

// cost is what one piece of work took of the machine.
type cost struct {
	cpu time.Duration
	mib float64
}

// costs are those of one size of fleet. idle is the share of a core that the controller takes once nothing changes.
type costs struct {
	scan, controller, finish cost
	idle                     float64
}

// BenchmarkGrowth measures clusters that share a namespace, a third of them stuck. The floor is the same work on a tenth as many.
func BenchmarkGrowth(b *testing.B) {
	for _, fleet := range []struct {
		name   string
		create creator
		stuck  int
	}{
		{"plain", (*fixture.Env).Plain, sized(30)},
		{"hosted", (*fixture.Env).Hosted, sized(10)},
	} {
		b.Run(fleet.name, func(b *testing.B) {
			small, large := measureFleet(b, fleet.create, fleet.stuck), measureFleet(b, fleet.create, 10*fleet.stuck)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*large.idle, "idle-%-of-a-core")
			for name, pair := range map[string][2]cost{
				"scan": {small.scan, large.scan}, "controller": {small.controller, large.controller}, "finish": {small.finish, large.finish},
			} {
				b.Logf("%s: %.2f and %.2f CPU s, %.0f and %.0f MiB", name, pair[0].cpu.Seconds(), pair[1].cpu.Seconds(), pair[0].mib, pair[1].mib)
				b.ReportMetric(pair[1].cpu.Seconds()/pair[0].cpu.Seconds(), name+"-x-CPU")
				b.ReportMetric(pair[1].mib/pair[0].mib, name+"-x-MiB")
			}
		})
	}
}

func measureFleet(b *testing.B, create creator, stuck int) (c costs) {
	b.Helper()
	const namespace = "fleet"
	env := start(b, controlplane.Options{CRDPaths: []string{"config/crd"}, NoControllerManager: true})
	defer env.Stop()
	fill(b, env, create, fixture.Spec{Namespace: namespace, Machines: 3}, 2*stuck, stuck)
	ready(env)
	user := product.New(b, env.Kubeconfig)

	scan := measure(user, "scan", "-n", namespace)
	scan.Expect(0, fmt.Sprint(stuck, " stuck"))
	c.scan = cost{scan.cpu, scan.mib}

	c.controller, c.idle = measureController(b, env, user, stuck)

	finish := measure(user, "finish", "--all", "-n", namespace, "--yes", "--force", "--grace-period=0", "--settle=0")
	if gone := strings.Count(finish.Expect(0).Stdout, "stuck0"); gone < stuck {
		b.Errorf("the summary names %d of %d clusters", gone, stuck)
	}
	c.finish = cost{finish.cpu, finish.mib}
	return c
}

// measureController runs the controller until each stuck cluster's record is held, and then for a minute more.
func measureController(b *testing.B, env *fixture.Env, user *product.User, stuck int) (all cost, idle float64) {
	b.Helper()
	const settle, quiet = 5 * time.Second, time.Minute
	run := user.Start("controller", "--leader-elect", "-n", "default", "--check-interval=0")
	defer run.Kill()
	fixture.WaitUntil(b, "each stuck cluster to be held", func() bool { return strings.Count(run.Output().Stderr, `"msg":"Held"`) >= stuck })
	time.Sleep(settle)
	before := cpuSoFar(run.PID())
	time.Sleep(quiet)
	if records := len(env.List(b, recordKind, "")); records != stuck {
		b.Errorf("%d records of %d deletions", records, stuck)
	}
	all = cost{cpuSoFar(run.PID()), peakMiB(run.PID())}
	return all, (all.cpu - before).Seconds() / quiet.Seconds()
}
