package guard

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// credentialsPolicy refuses the delete of what a kind's credential links lead to.
func credentialsPolicy(c *catalog.Catalog, user snapshot.Resource, uses []use) Policy {
	kinds := lo.FlatMap(uses, func(u use, _ int) []snapshot.Resource { return u.kinds })
	p := Policy{
		Name: policyName("credentials", user.Kind), For: user,
		guarded:    lo.UniqBy(kinds, func(r snapshot.Resource) string { return r.Kind.String() }),
		needed:     anyOf(lo.Map(uses, func(u use, _ int) string { return u.holds })...),
		exemptions: credentialsExemptions(c, user),
	}
	known := c.Kind(user.Kind)
	rest := ". Delete that first, and wait until it has gone."
	if inUse := finalizersOfUsers(known); len(inUse) > 0 {
		p.needed = allOf(p.needed, finalizers("params")+".exists(f, "+anyOf(inUse...)+")")
		rest = ", and has the finalizer of a cluster that needs it. Delete that cluster first, and wait until it has gone."
	} else if known.Role == catalog.RoleIdentity {
		rest = ". If no cluster uses that identity, delete the identity first."
	}
	p.reason = describe("params", user) + " + ' uses this ' + request.kind.kind + " + quote(rest)
	return p
}

// finalizersOfUsers gives a test of f for each finalizer that an identity has only while a cluster uses it.
// A policy has one kind of parameter, so nothing else can show it that second hop.
func finalizersOfUsers(kind *catalog.Kind) (tests []string) {
	inUse := func(sign *catalog.Sign) bool { return sign.Cause.Value == string(v1alpha1.CauseInUse) }
	for _, entry := range kind.Finalizers {
		if kind.Role != catalog.RoleIdentity || !slices.ContainsFunc(entry.Signs, inUse) {
			continue
		}
		for _, name := range append([]string{entry.Finalizer}, entry.Aliases...) {
			switch before, after, wild := strings.Cut(name, "*"); {
			case !wild:
				tests = append(tests, "f == "+quote(name))
			case after == "":
				tests = append(tests, "f.startsWith("+quote(before)+")")
			default:
				tests = append(tests, allOf("f.startsWith("+quote(before)+")", "f.endsWith("+quote(after)+")"))
			}
		}
	}
	return tests
}

func credentialsExemptions(c *catalog.Catalog, user snapshot.Resource) []exemption {
	ownedByUser := owners + ".exists(owner, owner.uid == params.metadata.uid)"
	// A work's agent owns all that it applies, and repeats a refused delete, so it needs no exemption.
	sharesOwner := owners + ".exists(owner, owner.kind != " + quote(upstream.AppliedManifestWork.Kind) +
		" && params.metadata.?ownerReferences.orValue([]).exists(its, its.uid == owner.uid))"
	ownedByItsKind := owners + ".exists(owner, owner.kind == " + quote(user.Kind.Kind) +
		" && owner.apiVersion.startsWith(" + quote(user.Kind.Group+"/") + "))"

	exemptions := append(commonExemptions(),
		ownerWaits(anyOf("owner.uid != params.metadata.uid", userDeleting)),
		// Some providers delete their Secret before they let go. Anyone else would take it from under them.
		exemption{"goesWithUser", allOf(userDeleting, anyOf(byControllerOf(c, user.Kind), allOf(byOperator, anyOf(ownedByUser, sharesOwner))))},
		// Such a provider would also wait if a neighbour that merely names the Secret could refuse.
		exemption{"ownedByAnotherUser", allOf(byOperator, ownedByItsKind, "!"+ownedByUser)},
		exemption{"namespaceTerminating", leavesWithNamespace(user)},
	)
	if user.Kind == upstream.HostedCluster {
		exemptions = append(exemptions, onlyDestroyLeft())
	}
	return exemptions
}

// leavesWithNamespace says what a terminating namespace may take. A Secret or ConfigMap stays for a user in the
// same namespace, which the namespace waits for anyway. Other kinds can be users too, and so could hold each other.
func leavesWithNamespace(user snapshot.Resource) string {
	if user.Namespaced {
		return allOf(namespaceTerminating, "request.resource.group != ''")
	}
	return namespaceTerminating
}
