package controller_test

import (
	"testing"

	"github.com/teardown/teardown/test/fixture"
)

func TestOrdinaryDeletionsFailNoJob(t *testing.T) {
	t.Parallel()
	r := install(t, enforcing, scraping)
	r.policy("mode: Enforce")
	var clusters []*fixture.Cluster
	for machines := range 2 {
		clusters = append(clusters, r.hosted(fixture.Spec{Machines: machines}), env.Plain(t, r.ours(fixture.Spec{Machines: machines})))
	}
	p := r.start()
	for _, c := range clusters {
		c.Delete(t)
	}
	for _, c := range clusters {
		r.await(c, "Finished=True")
	}
	r.awaitMetrics(p, "teardown_job_failures_total 0", `teardown_held{reason="Unconfirmed"} 0`, `teardown_deletions{cause="",state="Unrecorded"} 0`)
}
