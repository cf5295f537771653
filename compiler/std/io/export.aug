export Arguments from contracts
export Console from contracts
export FileReader from contracts
export FileWriter from contracts
export LocalFiles from contracts
export ProcessArguments from contracts
export SystemConsole from contracts
