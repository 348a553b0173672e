package azure

import "testing"

func TestHasToken(t *testing.T) {
	for name, want := range map[string]bool{
		"ci-1": true, "CI-1-nsg": true, "x-ci-1_OSDisk": true, "ci-12-ci-1": true,
		"ci-12": false, "xci-1": false, "ci": false, "": false,
	} {
		if got := hasToken(name, "ci-1"); got != want {
			t.Errorf("hasToken(%q) = %v", name, got)
		}
	}
	if hasToken("a--b", "") {
		t.Error("an empty infraID matched")
	}
}

func TestRoleNameIsAVersion5UUID(t *testing.T) {
	const want = "f9e6d0e1-7046-5dbb-ad97-59da68b88a7a"
	if got := roleName("ci-1", "capz", "/subscriptions/s/resourceGroups/g"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
