package binary_test

import (
	"testing"

	"github.com/aws/aws-sdk-go-v2/service/ec2"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin/moto"
)

// plain makes a Cluster API cluster whose objects name no account, with a VPC of its own and a claim's volume.
func plain(t *testing.T) (s *scene, vpc, volume string) {
	t.Helper()
	s = newScene(t)
	name := env.Name("p")
	tag := "sigs.k8s.io/cluster-api-provider-aws/cluster/" + name
	vpc, volume = s.aws.Seed(t, map[string]string{tag: "owned"}).VPC(), s.aws.Seed(t, moto.Owned(name)).Volume()
	s.Cluster = env.Plain(t, fixture.Spec{Name: name, Platform: kinds.AWS, Customize: func(o *fixture.Object) {
		if o.Kind == kinds.AWS.Cluster() {
			o.Spec["network"] = fixture.M{"vpc": fixture.M{"id": vpc, "tags": fixture.M{tag: "owned"}}}
		}
	}})
	return s, vpc, volume
}

func TestTheAccountOutlivesTheVPCThatProvedIt(t *testing.T) {
	t.Parallel()
	for name, proven := range map[string]bool{"by the run": true, "by nothing": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, vpc, volume := plain(t)
			stranger := server.NewAccount()
			wrong := " --aws-creds " + stranger.CredentialsFile(t)
			s.run("destroy TARGET --yes" + map[bool]string{true: s.creds, false: wrong}[proven]).Expect(0)
			_, err := s.aws.EC2.DeleteVpc(t.Context(), &ec2.DeleteVpcInput{VpcId: &vpc})
			fixture.Must(t, err)

			verify := "leaks verify TARGET --fail-on-leaks"
			if !proven {
				s.run(verify+s.creds).Expect(4, "--aws-account "+s.aws.ID)
				s.run(verify+wrong+" --aws-account "+s.aws.ID).Expect(4, "the credentials are for account "+stranger.ID)
				s.run(verify+s.creds+" --aws-account "+s.aws.ID).Expect(4, volume)
			}
			// A wrong word cannot make absent what has been seen.
			s.run(verify+wrong+" --aws-account "+stranger.ID).Expect(4, map[bool]string{true: "the cluster is in account " + s.aws.ID, false: volume}[proven])
			s.run(verify+s.creds+map[bool]string{false: " --aws-account " + s.aws.ID}[proven]).Expect(4, volume)
			s.record().WantLeaks(volume)
		})
	}
}
