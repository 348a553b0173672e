package diagnose_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

func TestABystanderIsNotTakenForTheController(t *testing.T) {
	const (
		release = "annotations: {meta.helm.sh/release-name: all, meta.helm.sh/release-namespace: x}"
		chart   = "CustomResourceDefinition.apiextensions.k8s.io boxs.acme.test {finalizers: [], " + release + "}\n"
		member  = "Box.db.acme.test n/box {age: 1h, finalizers: [db.acme.test/box]}\n"
		start   = `"action":"Start"`
	)
	client := strings.ReplaceAll(rights, "/status", "")
	inChart := func(name string) string { return "Deployment x/" + name + " {" + release + ", spec: {replicas: 0}}\n" }
	leader := func(name string) string {
		return "Lease x/1f2e.acme.test {spec: {holderIdentity: " + name + "-5d9c-x7k2p_1}}\nDeployment x/" + name + zero
	}
	provider := func(name string) string {
		return "Box.s3.aws.acme.test n/box {age: 1h, finalizers: [acme.test/box]}\n" + strings.NewReplacer("[acme.test]", "[s3.aws.acme.test]", "packer", name).Replace(rights)
	}
	checkGeneral(t, map[string]generalCase{
		"a client of the kind":             {box + client + operator, "Box:ControllerAbsent?", "!" + start},
		"one that is named as an operator": {box + strings.Replace(client, "packer", "acme-operator", 1), "Box:ControllerAbsent", start},
		"a neighbour in a chart":           {box + chart + inChart("acme-web"), "Box:ControllerAbsent?", "!" + start},
		"the chart's operator":             {box + chart + inChart("acme-web") + inChart("acme-operator"), "Box:ControllerAbsent", start},
		"a neighbour that is up":           {box + chart + "Deployment x/web {" + release + ", status: {availableReplicas: 1}}", "Box:Unknown", "!is running"},
		"the vendor's other operator":      {member + leader("dns-operator"), "Box:ControllerAbsent?", "!" + start},
		"the vendor's right one":           {member + leader("db-operator"), "Box:ControllerAbsent", start},
		"another provider of the family":   {provider("provider-aws-ec2-1f2e"), "Box:ControllerAbsent?", "!" + start},
		"the kind's own provider":          {provider("provider-aws-s3-1f2e"), "Box:ControllerAbsent", start},
		"one of two copies":                {box + chart + inChart("acme-operator") + strings.Replace(inChart("acme-operator"), "x/", "z/", 1), "Box:ControllerAbsent", "!" + start},
	})
}

func TestAClientsRightAndAFieldManagerAgree(t *testing.T) {
	objects := graphtest.Objects(t, box+strings.NewReplacer("/status", "", "packer", "ext-packer").Replace(rights)+"Deployment z/packer"+up)
	objects[0].Managers = map[string]string{"acme.test/box": "packer"}
	if d := explain(t, graphtest.Live(objects), objects[0]); roots(d) != "Box:ControllerAbsent" {
		t.Errorf("got %+v", d.Blockers)
	}
}

func TestAFieldManagersNamesakeIsNotStarted(t *testing.T) {
	for manager, workload := range map[string]string{"agent": "agent", "packer": "log-packer", "argocd-application-controller": "argocd-application-controller"} {
		objects := graphtest.Objects(t, box+"Deployment x/"+workload+zero+operator)
		objects[0].Managers = map[string]string{"acme.test/box": manager}
		if b := explain(t, graphtest.Live(objects), objects[0]).Blockers[0]; b.Remedy.Repair != nil {
			t.Errorf("%s: got %+v", manager, b)
		}
	}
}
