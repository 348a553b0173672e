package e2e_test

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/provider"
)

const dropIn = "hypershift destroy cluster "

func TestHyperShiftCommandOnAzure(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Machines: 1, Annotations: wholly, Provider: provider.Behaviour{Mode: provider.Silent}})
	flags := " --name " + s.Name + " --dns-zone-rg-name dns --cluster-grace-period 2s" + creds
	s.run(dropIn + "azure" + flags).Expect(1)
	env.AssertHeld(t, machineFinalizer, s.InfraMachines...)
	s.wantNoDeletesInAzure()

	s.run(dropIn + "--force azure --settle 1s" + flags).Expect(0)
	s.WaitGone(t)
	s.wantInAzure(false, append(ownInfra(s.infra), s.Resources()...)...)
	s.record().WantState("Absent", s.Resources()...)
}

func TestHyperShiftCommandWhereItMakesNoInfrastructure(t *testing.T) {
	t.Parallel()
	for _, platform := range []kinds.Platform{kinds.None, kinds.GCP} {
		t.Run(string(platform), func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			s.Cluster = env.Hosted(t, quick(fixture.Spec{Platform: platform, Namespace: env.Name("ci")}))
			own, foreign := s.secret(s.InfraID), s.secret("another")
			s.run(dropIn + strings.ToLower(string(platform)) + " --name " + s.Name + " --namespace " + s.Namespace + " --kubeconfig " + env.Kubeconfig).Expect(0)
			env.AssertGone(t, s.Target, own)
			env.Get(t, foreign)
		})
	}
}

func TestHyperShiftCommandExitsOneBeforeAnyChange(t *testing.T) {
	t.Parallel()
	s := hosted(t, fixture.Spec{Static: true})
	before := s.Remember(t)
	s.write("aws", "[default]\naws_access_key_id = A\naws_secret_access_key = B\n")
	for line, want := range map[string]string{
		"azure --dns-zone-rg-name dns" + creds:                    "--name is required",
		"azure --name NAME" + creds:                               "--dns-zone-rg-name is required",
		"azure --name NAME --dns-zone-rg-name dns":                "--azure-creds is required",
		"azure --name absent --dns-zone-rg-name dns" + creds:      "--infra-id",
		"none --name absent":                                      "--infra-id",
		"none --name NAME --region us-east-1":                     "unknown flag",
		"aws --name NAME --aws-creds aws":                         "runs on Azure",
		"aws --name absent --infra-id absent-1 --aws-creds aws":   "--base-domain",
		"powervs --name NAME --resource-group x --region us-east": "not built",
		"vsphere": "vsphere",
	} {
		s.run(dropIn+strings.ReplaceAll(line, "NAME", s.Name)).Expect(1, want)
	}
	before.AssertUntouched(t)

	secret := s.secret("absent-2")
	s.run(dropIn + "none --name absent --infra-id absent-2").Expect(0)
	env.AssertGone(t, secret)
}
