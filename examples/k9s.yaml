# k9s plugins. Copy this file to ~/.config/k9s/plugins/teardown.yaml, with kubectl-teardown on PATH.
#
# k9s clears the screen when a command ends, so each waits for Enter. What k9s fills in
# is passed as arguments, and never becomes part of the script.
plugins:
  teardown-check:
    shortCut: Shift-B
    description: Check before deleting
    scopes: [all]
    command: sh
    args:
    - -c
    - &run 'env "$@"; printf "\nPress Enter to return to k9s. "; read -r reply || true'
    - sh
    - KUBECONFIG=$KUBECONFIG
    - kubectl
    - teardown
    - check
    - $RESOURCE_NAME.$RESOURCE_GROUP/$NAME
    - --namespace=$NAMESPACE
    - --context=$CONTEXT
  teardown-explain:
    shortCut: Shift-Y
    description: Explain deletion
    scopes: [all]
    command: sh
    args:
    - -c
    - *run
    - sh
    - KUBECONFIG=$KUBECONFIG
    - kubectl
    - teardown
    - explain
    - $RESOURCE_NAME.$RESOURCE_GROUP/$NAME
    - --namespace=$NAMESPACE
    - --context=$CONTEXT
  # finish shows its plan and asks. Being dangerous, it is left out when k9s is read-only.
  teardown-finish:
    shortCut: Shift-X
    description: Finish deletion
    dangerous: true
    scopes: [all]
    command: sh
    args:
    - -c
    - *run
    - sh
    - KUBECONFIG=$KUBECONFIG
    - kubectl
    - teardown
    - finish
    - $RESOURCE_NAME.$RESOURCE_GROUP/$NAME
    - --namespace=$NAMESPACE
    - --context=$CONTEXT
