//go:build linux

// Package bench_test measures the built binary, each figure beside its floor in
// the same run. docs/performance.md holds the results.
package bench_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
)

var (
	scale = flag.Float64("scale", 1, "multiplies every size")
	pause = flag.Duration("pause", 0, "keeps each cluster up this long before it is measured, for profiling")
)

func sized(n int) int { return max(1, int(float64(n)**scale)) }

// start runs a control plane without controllers, so that only the product and the servers share the cores.
func start(b *testing.B, options controlplane.Options) *fixture.Env {
	b.Helper()
	options.NewEtcd, options.Audit = true, true
	env, err := fixture.Start(b.Context(), fixture.Options{ControlPlane: options, NoControllers: true})
	fixture.Must(b, err)
	b.Cleanup(env.Stop)
	return env
}

func ready(env *fixture.Env) {
	if *pause > 0 {
		fmt.Println("KUBECONFIG=" + env.Kubeconfig)
		time.Sleep(*pause)
	}
}

var highWater = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

// peakMiB reads a running process's peak resident memory. The figure that wait
// reports would include this much larger process, from before the exec.
func peakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := highWater.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kB, _ := strconv.ParseFloat(string(match[1]), 64)
	return kB / 1024
}

// cpuSoFar reads the CPU time of a running process.
func cpuSoFar(pid int) time.Duration {
	process, _ := procfs.NewProc(pid)
	stat, _ := process.Stat()
	return time.Duration(stat.CPUTime() * float64(time.Second))
}

type measurement struct {
	product.Result
	took, cpu time.Duration
	mib       float64
}

func measure(user *product.User, args ...string) (m measurement) {
	began := time.Now()
	run := user.Start(args...)
	run.Timeout = time.Hour
	peak := make(chan float64)
	go func() {
		most := 0.0
		for ; run.Running(); time.Sleep(10 * time.Millisecond) {
			most = max(most, peakMiB(run.PID()))
		}
		peak <- most
	}()
	m.Result = run.Wait()
	m.took, m.cpu = time.Since(began), run.CPUTime()
	m.mib = <-peak
	return m
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

func median(all []time.Duration) time.Duration { return slices.Sorted(slices.Values(all))[len(all)/2] }

// compare runs the product and its floor in turn, and reports the medians.
func compare(b *testing.B, rounds int, ours func() measurement, floor func()) {
	b.Helper()
	var took, floors []time.Duration
	mib := 0.0
	for range rounds {
		m := ours()
		took, mib = append(took, m.took), max(mib, m.mib)
		floors = append(floors, timed(floor))
	}
	report(b, median(took), median(floors), mib)
}

func report(b *testing.B, took, floor time.Duration, mib float64) (ratio float64) {
	b.Helper()
	ratio = took.Seconds() / floor.Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds(), "s")
	b.ReportMetric(floor.Seconds(), "floor-s")
	b.ReportMetric(ratio, "x-floor")
	if mib > 0 {
		b.ReportMetric(mib, "MiB")
	}
	return ratio
}
