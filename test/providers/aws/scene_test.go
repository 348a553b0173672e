package aws_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/account"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/product"
	"github.com/teardown/teardown/test/standin/moto"
)

// scene is one user with an account of their own, and one cluster in a namespace of its name.
type scene struct {
	t    *testing.T
	name string
	user *product.User
	// aws is the account under the user's key, and capa the same under the provider's.
	aws, capa *moto.Account
	// before is what the account held before the cluster.
	before map[string]bool

	cluster, awsCluster, awsMachine fixture.Ref
	instance                        string
}

func newScene(t *testing.T) *scene {
	t.Helper()
	s := &scene{t: t, name: env.Name("c"), user: product.New(t, env.Kubeconfig), aws: server.NewStrictAccount()}
	s.capa = server.NewKey(s.aws, "CAPA")
	s.user.Env = append(s.user.Env, server.Env()...)
	return s
}

// start runs a command line in which TARGET stands for the cluster, and CREDS for the user's credentials.
func (s *scene) start(line string) *product.Run {
	s.t.Helper()
	line = strings.NewReplacer("TARGET", "cluster/"+s.name+" -n "+s.name, "CREDS", "--aws-creds "+s.aws.CredentialsFile(s.t)).Replace(line)
	return s.user.Start(strings.Fields(line)...)
}

func (s *scene) run(line string) product.Result {
	s.t.Helper()
	result := s.start(line).Wait()
	s.t.Log(result)
	return result
}

func (s *scene) record() account.Record {
	s.t.Helper()
	return account.OfTarget(s.t, s.user, s.name)
}

// revokeKey makes AWS reject every call of the provider's.
func (s *scene) revokeKey() {
	s.capa.Inject(moto.Fault{Answer: moto.Error(http.StatusUnauthorized, "AuthFailure", "AWS was not able to validate the provided access credentials")})
}

// waitForRetry waits until the provider has made a call twice, and so has reported its failure.
func (s *scene) waitForRetry(operation string) {
	s.t.Helper()
	fixture.WaitUntil(s.t, "CAPA tries "+operation+" again", func() bool { return len(s.capa.Calls(moto.Named(operation))) > 1 })
}

// holdProvider delays the provider's calls until resume, so that a run can be watching by then.
func (s *scene) holdProvider() (resume func()) {
	resumed := make(chan struct{})
	s.capa.Inject(moto.Fault{Answer: func(w http.ResponseWriter, r *http.Request, _ moto.Call, pass func(http.ResponseWriter)) {
		select {
		case <-resumed:
			pass(w)
		case <-r.Context().Done():
		}
	}})
	return func() { close(resumed) }
}

// finishWatching runs finish, and lets the provider go on only once that watches it.
func (s *scene) finishWatching(resume func()) {
	s.t.Helper()
	run := s.start("finish TARGET --yes")
	run.WaitFor("waiting")
	resume()
	s.t.Log(run.Wait().Expect(0))
}
