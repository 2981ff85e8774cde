//! The switches of the loader. `reports.md` lists the public bug reports that the bugs are drawn from.

/// Declares each bug under the rule of `agentskills` that it violates, and then the defensible choices.
macro_rules! variants {
    (bugs { $($rule:literal: $($bug:ident),+;)+ } choices { $($choice:ident),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Variant {
            Correct,
            $($($bug,)+)+
            $($choice,)+
        }

        pub const BUGS: &[(Variant, &str)] = &[$($((Variant::$bug, $rule),)+)+];
        pub const CHOICES: &[Variant] = &[$(Variant::$choice),+];
    };
}

variants! {
    bugs {
        "loc-project": IgnoresProject, RequiresRepository, ExpandsGlobInPath;
        "loc-user": IgnoresHome, StopsAtMissingRoot;
        "loc-only-roots": ScansWholeProject;
        "scan-every-skill": KeepsOneSkillPerRoot, CapsSkillCount, InventsSkill, DeduplicatesByDescription;
        "scan-isolation": AbortsOnInvalidUtf8, AbortsOnMissingFrontmatter, AbortsOnNonMapping, AbortsOnNonString,
            AbortsOnBrokenSymlink, AbortsOnPlainFile, AbortsOnDirectoryAsFile, StopsAtInvalidSkill;
        "scan-links": SkipsSymlinkedSkill, SkipsSymlinkedRoot;
        "scan-file-name": AcceptsLowerCaseFile;
        "scan-no-loose-files": LoadsLooseFiles;
        "scan-other-files": LoadsEveryMarkdownFile, MatchesFileNameSuffix;
        "scan-inside-skill": ScansInsideSkills;
        "scan-skips": ScansNodeModules;
        "rank-one-copy": KeepsDuplicates, RunsOtherCopyThanListed;
        "rank-project-first": PrefersUser;
        "rank-valid-only": InvalidCopyShadows;
        "rank-deterministic": UsesArbitraryOrder;
        "fm-first-line": FindsFenceAnywhere;
        "fm-fences": SplitsAtAnyDashes, ClosesAtIndentedFence, ClosesAtLastFence, AcceptsUnclosedFrontmatter;
        "fm-loose-fences": RejectsFenceWithSpaces, RequiresFinalNewline, RequiresBody;
        "fm-crlf": RejectsCrlf;
        "fm-bom": RejectsBom;
        "fm-utf8": ReadsOnlyAscii, DecodesAsLatin1;
        "fm-yaml": KeepsBlockIndicator, DropsContinuationLines, KeepsQuotes, StripsOuterQuotes, KeepsEscapes,
            KeepsComments, CutsAtHash, CutsAtSecondColon, PrefersNestedKey, RequiresNameFirst, StopsAtBlankLine,
            RejectsFlowMapping;
        "fm-yaml-anchors": RejectsAnchors;
        "fm-repair": RejectsUnquotedColon;
        "fm-bad-yaml": LoadsInvalidYaml;
        "fm-description-required": LoadsEmptyDescription, StringifiesNull;
        "fm-no-fallback": UsesFirstLineAsDescription, AcceptsBlankDescription;
        "fm-optional-keys": RejectsOptionalKeys;
        "fm-beyond-the-format": RejectsUnknownKeys, RequiresStringMetadata, HidesOnFalseFlag;
        "fm-limits": NameLimitOffByOne, DescriptionLimitOffByOne, CountsBytes, RequiresTwoCharacterName,
            ReadsOnlyFileHead;
        "fm-large-file": SkipsLargeFile;
        "name-valid": RejectsLeadingDigit, SkipsBuildDirectory;
        "name-frontmatter": UsesDirectoryName;
        "name-lenient": LowerCasesName;
        "catalog-described": KeepsFirstSentence, AppendsBodyToDescription, EscapesTwice;
        "catalog-escaped": OmitsEscaping;
        "invoke-called": CallRunsFirstSkill, RepeatsEarlierBodies;
        "invoke-typed": TakesArgumentsAsName, RunsOnAnyMention;
        "invoke-exact-name": MatchesPrefix, MatchesSubstring, FallsBackToFirstSkill;
        "invoke-listed-name": IgnoresLetterCase, ResolvesNameAsPath;
        "invoke-whole-body": SendsFirstLine, CutsBodyAtRule, CapsBodyLength, DedentsBody;
        "invoke-literal-body": SubstitutesDollarDigits, EscapesBody;
        "invoke-no-resources": SendsResources;
        "context-kept": CompactsBodies;
    }
    choices {
        EnforcesSpecification, ScansRecursively, PrefersLastInScope, DefaultsNameToDirectory, SendsWholeFile,
        WrapsBody, CollapsesWhitespace, TruncatesAtLimit, SkipsRepeatedActivation, AcceptsLeadingBlankLines,
        DecodesLossily, ReadsClaudeDirectory
    }
}
