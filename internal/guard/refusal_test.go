package guard

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
)

// denialBy is the API server's error for a policy's refusal, with the message that the policy's own expression gives.
func denialBy(t *testing.T, p Policy, object, user snapshot.ID) string {
	t.Helper()
	env, err := cel.NewEnv()
	if err != nil {
		t.Fatal(err)
	}
	parsed, issues := env.Parse(p.Object("v1").Spec.Validations[0].MessageExpression)
	if issues.Err() != nil {
		t.Fatal(issues.Err())
	}
	program, err := env.Program(parsed)
	if err != nil {
		t.Fatal(err)
	}
	whole := func(id snapshot.ID) map[string]any {
		metadata := map[string]string{"name": id.Name}
		if id.Namespace != "" {
			metadata["namespace"] = id.Namespace
		}
		return map[string]any{"metadata": metadata}
	}
	message, _, err := program.Eval(map[string]any{"params": whole(user), "oldObject": whole(object), "request": map[string]any{
		"kind":     map[string]string{"kind": object.Kind.Kind},
		"resource": map[string]string{"group": object.Kind.Group, "resource": "things"},
	}})
	if err != nil {
		t.Fatalf("%s: %v", p.Name, err)
	}
	return fmt.Sprintf("things %q is forbidden: ValidatingAdmissionPolicy '%s' with binding '%[2]s' denied request: %s", object.Name, p.Name, message)
}

func TestEveryPolicysRefusalIsReadBack(t *testing.T) {
	c, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	named := func(r snapshot.Resource, name string) snapshot.ID {
		if r.Namespaced {
			return snapshot.ID{Kind: r.Kind, Namespace: "team-a", Name: name}
		}
		return snapshot.ID{Kind: r.Kind, Name: name}
	}
	policies, _ := Generate(c, KnownKinds(c))
	if len(policies) == 0 {
		t.Fatal("there are no policies")
	}
	for _, p := range policies {
		for _, guarded := range p.guarded {
			want := Refusal{Object: named(guarded, "login.v2"), User: named(p.For, "larch.eu"), Protected: p.parameterless}
			if p.parameterless {
				want.Object = want.User
			} else if guarded.Kind == snapshot.Namespace {
				want.Object.Name = want.User.Namespace
			}
			got := Refusals(denialBy(t, p, want.Object, want.User))
			if diff := cmp.Diff([]Refusal{want}, got, cmpopts.IgnoreFields(Refusal{}, "Reason")); diff != "" {
				t.Errorf("%s: %s", p.Name, diff)
			} else if reason := got[0].Reason; !strings.HasSuffix(reason, ".") || strings.Contains(reason, "kubectl") {
				t.Errorf("%s: the reason is %q", p.Name, reason)
			}
		}
	}
}

func TestOnlyTheGuardsRefusalOfTheVeryObjectCounts(t *testing.T) {
	const refusal = `secrets "login" is forbidden: ValidatingAdmissionPolicy 'teardown-guard-credentials-k.example.test' with binding 'b' denied request: ` +
		`K n/k uses this Secret. To delete it anyway, first run: kubectl annotate secrets login -n n teardown.dev/allow-delete=true --overwrite`
	secret := &snapshot.Object{Kind: snapshot.Secret, Namespace: "n", Name: "login"}
	another := strings.ReplaceAll(refusal, "login", "other")
	for name, c := range map[string]struct {
		text     string
		refusals int
		want     bool
	}{
		"as it is":              {refusal, 1, true},
		"among others":          {"2 remaining: " + another + ", " + refusal + "; retrying", 2, true},
		"another object's":      {another, 1, false},
		"cut short":             {refusal[:len(refusal)-60], 1, false},
		"someone else's policy": {strings.Replace(refusal, NamePrefix, "company-", 1), 0, false},
		"a missing right":       {`secrets "login" is forbidden: User "u" cannot delete resource "secrets"`, 0, false},
	} {
		if _, got := RefusalOf(secret, errors.New(c.text)); got != c.want || len(Refusals(c.text)) != c.refusals {
			t.Errorf("%s: got %t and %+v", name, got, Refusals(c.text))
		}
	}
}
