package plan_test

import (
	"strings"
	"testing"
)

func TestAForcesPlanHasTheOrderOfItsRun(t *testing.T) {
	const tree = `Cluster n/c {age: 1h, spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: c}}}
		AWSCluster n/c {cluster: c, owners: [Cluster/c]}
		MachineSet n/s {cluster: c, owners: [Cluster/c], spec: {clusterName: c}}
		Machine n/m {cluster: c, owners: [MachineSet/s], spec: {clusterName: c}}`
	order := []string{
		"Delete MachineSet/s", "Delete Machine/m", "Release Machine/m", "Release MachineSet/s",
		"Delete AWSCluster/c", "Release AWSCluster/c", "Release Cluster/c",
	}
	var planned, made []string
	for _, step := range order {
		planned = append(planned, step+" IfForced")
		if strings.HasPrefix(step, "Release") {
			step += " (Forced)"
		}
		made = append(made, step)
	}
	table(t, given(objects(tree), force), rows{
		"the plan": given(preview).want("Previewed", shows(planned...)),
		"the run":  given(reviewed).want(strings.Join(made, ", ") + ", Gone"),
	})
}
