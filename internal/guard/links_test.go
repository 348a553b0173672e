package guard_test

import (
	"testing"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/ext"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/guard"
)

// needs evaluates whether a Box, team/box with these further fields, needs the Secret team/token.
// test/guard runs the built-in links on an API server.
func needs(t *testing.T, link, fields string) bool {
	t.Helper()
	c := load(t, "{kind: Box.acme.io, credentials: ["+link+"]}")
	policies, gaps := guard.Generate(c, serving(c, "Box.acme.io"))
	if len(policies) != 1 {
		t.Fatalf("%s has no policy: %v", link, gaps)
	}
	var input map[string]any
	err := yaml.Unmarshal([]byte(`{
		request: {kind: {kind: Secret}},
		oldObject: {metadata: {namespace: team, name: token, labels: {use: cloud}}},
		params: {metadata: {namespace: team, name: box, labels: {secret: token}, annotations: {secret: token}}, `+fields+`}}`), &input)
	if err != nil {
		t.Fatal(err)
	}
	env, err := cel.NewEnv(cel.OptionalTypes(), ext.Strings(ext.StringsVersion(2)), cel.HomogeneousAggregateLiterals(),
		cel.Variable("request", cel.DynType), cel.Variable("oldObject", cel.DynType), cel.Variable("params", cel.DynType))
	if err != nil {
		t.Fatal(err)
	}
	checked, issues := env.Compile(policies[0].Object("v1").Spec.Variables[0].Expression)
	if issues.Err() != nil {
		t.Fatalf("%s: %v", link, issues.Err())
	}
	program, err := env.Program(checked)
	if err != nil {
		t.Fatal(err)
	}
	result, _, err := program.Eval(input)
	if err != nil {
		t.Fatalf("%s on %s: %v", link, fields, err)
	}
	return result.Value() == true
}

func TestAPolicyLeadsWhereItsLinkDoes(t *testing.T) {
	named := func(expression string) string { return `{kind: Secret, name: "` + expression + `"}` }
	when := func(condition string) string { return `{kind: Secret, name: "'token'", when: "` + condition + `"}` }
	for _, test := range []struct {
		link    string
		yes, no []string
	}{
		{
			`{kind: Secret, ref: spec.key-ref}`,
			[]string{
				"spec: {key-ref: {name: token}}", "spec: {key-ref: {name: token, kind: Secret, namespace: team}}", "spec: {key-ref: {name: token, namespace: ''}}",
				"spec: {key-ref: [{name: other}, {name: token}]}", "spec: {key-ref: {resourceRef: {name: token}}}",
			},
			[]string{
				"", "spec: {}", "spec: {key-ref: []}", "spec: {key-ref: {name: other}}",
				"spec: {key-ref: {name: token, namespace: other}}", "spec: {key-ref: {name: token, kind: ConfigMap}}",
			},
		},
		{named("object.text('spec.in')"), []string{"spec: {in: token}", "spec: {in: team/token}"}, []string{"", "spec: {in: other/token}", "spec: {in: tok}"}},
		{named("object.text('a').or(object.text('b'))"), []string{"a: token, b: other", "b: token"}, []string{"", "a: other, b: token"}},
		{named("['a', 'b'].map(k, object.text('spec.' + k + '.name')).join('')"), []string{"spec: {b: {name: token}}"}, []string{"", "spec: {c: {name: token}}"}},
		{named("object.text('a').replace(':', '/')"), []string{"a: 'team:token'"}, []string{"a: 'other:token'"}},
		{named("object.isSet('a') ? object.label('secret') : object.label('none')"), []string{"a: {}"}, []string{"", "a: null"}},
		{named("object.text('a').split(',')[1]"), []string{"a: 'x,token'"}, []string{"a: 'token,x'"}},
		{named("object.ns() + '/' + object.annotation(object.text('a'))"), []string{"a: secret"}, []string{"a: none"}},
		{when("object.text('a') != 'true' && !object.deleting()"), []string{"", "a: false"}, []string{"a: true"}},
		{when("object.text('a') in [object.name(), 'it\\\\'s']"), []string{"a: box", `a: "it's"`}, []string{"", "a: its"}},
		{when("!(object.isSet('a') || object.isSet('b'))"), []string{""}, []string{"a: 1", "b: 1"}},
		{
			when("object.condition('Made').reason != 'Gone'"),
			[]string{"", "status: {conditions: [{type: Other, reason: Gone}, {type: Made}]}"},
			[]string{"status: {conditions: [{type: Other}, {type: Made, reason: Gone}]}"},
		},
		{`{kind: Secret, name: "'token'", namespace: "object.text('a')"}`, []string{"a: team"}, []string{"a: other"}},
		{`{kind: Secret, name: "'token'", where: "other.label('use') == object.text('a')"}`, []string{"a: cloud"}, []string{"a: other"}},
	} {
		for want, all := range map[bool][]string{true: test.yes, false: test.no} {
			for _, fields := range all {
				if needs(t, test.link, fields) != want {
					t.Errorf("%s on {%s}: want %t", test.link, fields, want)
				}
			}
		}
	}
}
