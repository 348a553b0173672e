package guard

import (
	"strings"

	"github.com/samber/lo"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// PolicyKind is served from Kubernetes 1.30 on.
var PolicyKind = schema.GroupKind{Group: admissionv1.GroupName, Kind: "ValidatingAdmissionPolicy"}

// Action is what the API server does about a delete that a policy objects to.
type Action string

// The actions.
const (
	Deny Action = "deny"
	Warn Action = "warn"
)

// ValidationActions spells the action as a binding does. A refusal is in the audit log anyway, and a warning is not.
func (a Action) ValidationActions() []admissionv1.ValidationAction {
	if a == Warn {
		return []admissionv1.ValidationAction{admissionv1.Warn, admissionv1.Audit}
	}
	return []admissionv1.ValidationAction{admissionv1.Deny}
}

// Policy refuses some deletes for the sake of one kind's objects. In its CEL, oldObject is what
// would be deleted, and params is each of those objects in turn.
type Policy struct {
	Name string
	// For is the kind for whose sake it refuses.
	For snapshot.Resource

	// guarded are the kinds whose deletes it judges.
	guarded []snapshot.Resource
	// parameterless means that oldObject is itself of the kind For.
	parameterless bool
	// needed holds when the delete would do harm.
	needed     string
	exemptions []exemption
	// reason gives the sentences that come before the override's command.
	reason string
}

// Object returns the policy for the API server. With any version of For but the stored one,
// a dead conversion webhook would turn it off.
func (p Policy) Object(storedVersion string) *admissionv1.ValidatingAdmissionPolicy {
	variables := []admissionv1.Variable{{Name: "needed", Expression: p.needed}}
	allowed := []string{"!variables.needed"}
	for _, e := range p.exemptions {
		variables = append(variables, admissionv1.Variable{Name: e.name, Expression: e.holds})
		allowed = append(allowed, "variables."+e.name)
	}
	policy := &admissionv1.ValidatingAdmissionPolicy{
		TypeMeta: typeMeta(PolicyKind.Kind), ObjectMeta: p.objectMeta(),
		Spec: admissionv1.ValidatingAdmissionPolicySpec{
			FailurePolicy:    new(admissionv1.Ignore),
			MatchConstraints: p.matchConstraints(),
			Variables:        variables,
			Validations: []admissionv1.Validation{{
				Expression:        strings.Join(allowed, " || "),
				Reason:            new(metav1.StatusReasonForbidden),
				MessageExpression: p.reason + " + " + overrideAdvice,
			}},
		},
	}
	if !p.parameterless {
		version := schema.GroupVersion{Group: p.For.Kind.Group, Version: storedVersion}
		policy.Spec.ParamKind = &admissionv1.ParamKind{APIVersion: version.String(), Kind: p.For.Kind.Kind}
	}
	return policy
}

// Binding returns the binding that puts the policy in force.
func (p Policy) Binding(action Action) *admissionv1.ValidatingAdmissionPolicyBinding {
	binding := &admissionv1.ValidatingAdmissionPolicyBinding{
		TypeMeta: typeMeta(PolicyKind.Kind + "Binding"), ObjectMeta: p.objectMeta(),
		Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{PolicyName: p.Name, ValidationActions: action.ValidationActions()},
	}
	if !p.parameterless {
		// The empty selector picks every object of the kind: for a namespaced kind, those in the request's namespace.
		binding.Spec.ParamRef = &admissionv1.ParamRef{Selector: &metav1.LabelSelector{}, ParameterNotFoundAction: new(admissionv1.AllowAction)}
	}
	return binding
}

func (p Policy) matchConstraints() *admissionv1.MatchResources {
	return &admissionv1.MatchResources{
		// Every namespace has this label. The selector is for an object stranded in a namespace that has gone: without
		// one, the API server fails that delete whatever the failure policy. With one, the failure policy applies.
		NamespaceSelector: &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{
			{Key: corev1.LabelMetadataName, Operator: metav1.LabelSelectorOpExists},
		}},
		ResourceRules: lo.Map(p.guarded, func(r snapshot.Resource, _ int) admissionv1.NamedRuleWithOperations {
			return admissionv1.NamedRuleWithOperations{RuleWithOperations: admissionv1.RuleWithOperations{
				Operations: []admissionv1.OperationType{admissionv1.Delete},
				Rule:       admissionv1.Rule{APIGroups: []string{r.Kind.Group}, APIVersions: []string{"*"}, Resources: []string{r.Plural}},
			}}
		}),
	}
}

func (p Policy) objectMeta() metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: p.Name, Labels: map[string]string{Label: "true"}}
}

func typeMeta(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: admissionv1.SchemeGroupVersion.String(), Kind: kind}
}

// overrideAdvice reads the name from oldObject, because the requests of a deletecollection have none.
const overrideAdvice = "' To delete it anyway, first run: kubectl annotate ' + request.resource.resource + " +
	"(request.resource.group == '' ? '' : '.' + request.resource.group) + ' ' + oldObject.metadata.name + " +
	"(has(oldObject.metadata.namespace) ? ' -n ' + oldObject.metadata.namespace : '') + " +
	"' " + v1alpha1.AllowDeleteAnnotation + "=true --overwrite'"

// describe gives an object's kind and name, as in "Cluster team/larch".
func describe(object string, r snapshot.Resource) string {
	name := object + ".metadata.name"
	if r.Namespaced {
		name = object + ".metadata.namespace + '/' + " + name
	}
	return quote(r.Kind.Kind+" ") + " + " + name
}
