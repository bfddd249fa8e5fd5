//! The numbers by which alpha-beta orders, reduces and prunes. An engine lists each as an option.

use parlour_search::alphabeta::{NodeContext, Rank, Tuning};

/// Values are in points. Orders are in the policy's unit, a hundredth of a logit, where there is a network.
#[derive(Clone, Copy, Debug)]
pub struct Margins {
    pub(crate) tuning: Tuning,
    /// Late move reductions, in hundredths of a ply: for every action but the first, for each unit of the product of
    /// the logarithms of its rank and the depth, and for each hundred by which its order falls short.
    pub(crate) lmr_base: i32,
    pub(crate) lmr_lateness: i32,
    pub(crate) lmr_gap: i32,
    /// The depth that a reduction always leaves.
    pub(crate) lmr_floor: i32,
    /// Late move pruning: the actions tried off the best line, as a polynomial in the depth.
    pub(crate) lmp_base: i32,
    pub(crate) lmp_depth: i32,
    pub(crate) lmp_square: i32,
    /// Nor is an action tried there whose order falls short by more than this, and this much more for each ply.
    pub(crate) gap_base: i32,
    pub(crate) gap_depth: i32,
    /// On the best line both count so many plies more.
    pub(crate) lmp_principal: i32,
    /// Reverse futility pruning: up to what depth, the lead that ends a search, and what each ply adds to that.
    pub(crate) rfp_deepest: i32,
    pub(crate) rfp_base: i32,
    pub(crate) rfp_depth: i32,
}

impl Margins {
    /// The greatest value of any of them.
    pub(crate) const MOST: i32 = 30_000;

    /// Each with the name of its option.
    pub(crate) fn named(&mut self) -> [(&'static str, &mut i32); 16] {
        [
            ("Aspiration", &mut self.tuning.aspiration),
            ("History", &mut self.tuning.history),
            ("Killer", &mut self.tuning.killer),
            ("LmrBase", &mut self.lmr_base),
            ("LmrLateness", &mut self.lmr_lateness),
            ("LmrGap", &mut self.lmr_gap),
            ("LmrFloor", &mut self.lmr_floor),
            ("LmpBase", &mut self.lmp_base),
            ("LmpDepth", &mut self.lmp_depth),
            ("LmpSquare", &mut self.lmp_square),
            ("GapBase", &mut self.gap_base),
            ("GapDepth", &mut self.gap_depth),
            ("LmpPrincipal", &mut self.lmp_principal),
            ("RfpDeepest", &mut self.rfp_deepest),
            ("RfpBase", &mut self.rfp_base),
            ("RfpDepth", &mut self.rfp_depth),
        ]
    }

    /// Their names and values.
    pub(crate) fn list(mut self) -> Vec<(&'static str, i32)> {
        self.named().map(|(name, value)| (name, *value)).into()
    }

    #[inline]
    pub(crate) fn reduction(&self, context: NodeContext, rank: Rank) -> i32 {
        let lateness = ((rank.before as u32 + 1).ilog2() * (context.depth as u32 + 1).ilog2()) as i32;
        let hundredths = self.lmr_base + lateness * self.lmr_lateness + rank.gap.min(Self::MOST) * self.lmr_gap / 100;
        (hundredths / 100 - i32::from(context.principal)).min(context.depth - 1 - self.lmr_floor)
    }

    #[inline]
    pub(crate) fn is_too_late(&self, context: NodeContext, rank: Rank) -> bool {
        let depth = (context.depth + if context.principal { self.lmp_principal } else { 0 }).min(200);
        let breadth = self.lmp_base + (self.lmp_depth + self.lmp_square * depth) * depth;
        rank.before as i32 >= breadth || rank.gap > self.gap_base + self.gap_depth * depth
    }

    #[inline]
    pub(crate) fn safe_lead(&self, context: NodeContext) -> Option<i32> {
        (context.depth <= self.rfp_deepest).then_some(self.rfp_base + self.rfp_depth * context.depth)
    }
}
